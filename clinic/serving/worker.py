"""gunicorn's threaded worker, changed so that slow and idle connections take up no thread.

In the stock one, four half-sent requests stop a worker from answering anyone else. gunicorn has
no public way to change that, so pyproject.toml caps its version.
"""

import re
import resource
import selectors
import socket
import struct
import sys
import time
from concurrent.futures import Future
from functools import partial

from gunicorn.workers.gthread import TConn, ThreadWorker

# A request up to this size is gathered whole. The rest of a larger one is read by its thread.
_GATHERED = 256 * 1024
_STALL_LIMIT = struct.pack("ll", 30, 0)  # seconds and microseconds
_LENGTH = re.compile(rb"\r\ncontent-length:[ \t]*(\d{1,12})", re.IGNORECASE)
_WAITS_FOR_GO_AHEAD = re.compile(rb"\r\nexpect:", re.IGNORECASE)
_RUSAGE_UNIT = 1 if sys.platform == "darwin" else 1024


class Worker(ThreadWorker):
    alive: bool
    # A new worker counts about 470 MB, nearly all of it shared with the others. This lets it grow
    # by 180 MB.
    most_bytes = 650_000_000
    # So that knowledge which needs that much memory by itself is not compiled over and over.
    shortest_life_seconds = 60

    def run(self) -> None:
        self._started = self._notified = time.monotonic()
        super().run()

    def notify(self) -> None:
        """Tell the master that all is well. gunicorn would do so twice for each request."""
        if (now := time.monotonic()) - self._notified < 1:
            return
        self._notified = now
        super().notify()
        # Python seldom gives memory back, so a swollen worker makes way once it is idle.
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * _RUSAGE_UNIT
        is_idle = self.alive and self.nr_conns == len(self.keepalived_conns)
        if peak > self.most_bytes and is_idle and now - self._started > self.shortest_life_seconds:
            self.log.warning("A worker reached %d MB, and is being replaced.", peak // 1_000_000)
            self.alive = False

    def enqueue_req(self, conn: TConn) -> None:
        """Give a connection a thread only once its request has arrived."""
        if not conn.initialized:
            conn.init()
            for option in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
                conn.sock.setsockopt(socket.SOL_SOCKET, option, _STALL_LIMIT)
        if _gather(conn):
            super().enqueue_req(conn)
            return
        conn.sock.setblocking(False)
        conn.set_timeout()
        self.keepalived_conns.append(conn)
        readable = partial(self.on_client_socket_readable, conn)
        self.poller.register(conn.sock, selectors.EVENT_READ, readable)

    def finish_request(self, conn: TConn, fs: Future[object]) -> None:
        if fs.cancelled() or fs.exception() or fs.result():
            super().finish_request(conn, fs)
        else:
            # Closing waits up to two seconds for the other side, which must not stop the loop.
            self.nr_conns -= 1
            self.tpool.submit(conn.close, graceful=True)


def _gather(conn: TConn) -> bool:
    """Take in what has come. Says whether there is nothing more to wait for."""
    unreader = conn.parser.unreader
    received = unreader.take_buffered()
    try:
        more = conn.sock.recv(64 * 1024, socket.MSG_DONTWAIT)
        received += more
        return not more or _has_arrived(received)
    except BlockingIOError:
        return _has_arrived(received)
    except OSError:
        return True
    finally:
        unreader.unread(received)


def _has_arrived(received: bytes) -> bool:
    head, blank_line, body = received.partition(b"\r\n\r\n")
    if len(received) >= _GATHERED or not blank_line:
        return len(received) >= _GATHERED
    length = _LENGTH.search(head)
    return not length or len(body) >= int(length[1]) or bool(_WAITS_FOR_GO_AHEAD.search(head))
