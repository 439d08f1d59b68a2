"""How far the next few answers could move each disease.

A disease is at its highest when its own best answers all come, and each rival meets its own worst.
No one set of answers need do both, so the bounds enclose what can happen and may be wider.
"""

import sys
from typing import Any

import numpy as np

from models_bn.diagnosis.answer_noise import AnswerNoise
from models_bn.diagnosis.arrays import Flags, Floats, PackArrays
from models_bn.diagnosis.evidence import Evidence, score
from models_bn.diagnosis.settings import Settings

_SPARE = 8
"""Moves kept for each disease beyond the horizon, to stand in for those already answered."""


class Bounds:
    """Works out the lowest and highest probability that a few more answers could give."""

    def __init__(self, reports: AnswerNoise, horizon: int, described: Any = None) -> None:
        """`described` is a sparse array, by disease and finding, of what else a yes would add."""
        from scipy.sparse import csr_array  # Slow to import, and few commands need it.

        tables = reports.tables
        usual = reports.background[tables.link_row]
        yes = np.log(reports.links / usual)
        no = np.log(
            (1 - reports.links) / (1 - usual),
            where=tables.yes_no[tables.link_row],
            out=np.zeros_like(yes),
        )
        cells, shape = (tables.link_row, tables.link_column), tables.chance.shape
        rises = csr_array((np.maximum(yes, no), cells), shape)
        if described is not None:
            more = described.tocoo()
            rises += csr_array((more.data, (tables.first_row[more.col], more.row)), shape)
        self._rises = _LargestMoves(tables, rises.tocoo(), horizon)
        falls = csr_array((-np.minimum(yes, no), cells), shape)
        self._falls = _LargestMoves(tables, falls.tocoo(), horizon)

    def around(
        self,
        log_prior: Floats,
        total: Floats,
        evidence: Evidence,
        unanswered: Flags,
        settings: Settings,
    ) -> tuple[Floats, Floats]:
        still_open = np.append(unanswered, 1.0)
        rise = self._rises.total(still_open) + evidence.may_rise
        fall = self._falls.total(still_open) + evidence.may_fall
        best = score(log_prior, total + rise, np.minimum(evidence.explains + rise, 1), settings)
        worst = score(log_prior, total - fall, evidence.explains, settings)
        peak = best.max()
        high, low = np.exp(best - peak), np.exp(worst - peak)
        return _against_rivals(low, high), _against_rivals(high, low)


class _LargestMoves:
    """Each disease's largest moves in one direction, largest first, with their findings."""

    def __init__(self, tables: PackArrays, moves: Any, horizon: int) -> None:
        order = np.lexsort((-moves.data, moves.col))
        column = moves.col[order]
        rank = np.arange(len(order)) - np.searchsorted(column, column)
        named = horizon + _SPARE
        kept = rank <= named
        shape = (named + 1, tables.chance.shape[1])
        sizes, findings = np.zeros(shape), np.full(shape, -1)
        sizes[rank[kept], column[kept]] = np.maximum(moves.data[order[kept]], 0)
        findings[rank[kept], column[kept]] = tables.finding[moves.row[order[kept]]]
        self._horizon = horizon
        self._findings = findings[:-1]
        # No move that was left out is larger than the last one kept.
        self._rest = sizes[-1]
        self._excess = sizes[:-1] - self._rest
        self._up_to = np.tri(named)

    def total(self, still_open: Floats) -> Floats:
        usable = still_open.take(self._findings, mode="wrap")
        usable *= self._up_to @ usable <= self._horizon
        total: Floats = np.einsum("ij,ij->j", usable, self._excess) + self._horizon * self._rest
        return total


def _against_rivals(own: Floats, rivals: Floats) -> Floats:
    others = rivals.sum() - rivals
    # Only for the largest can that subtraction lose the small remainder.
    largest = int(rivals.argmax())
    others[largest] = rivals[:largest].sum() + rivals[largest + 1 :].sum()
    return own / np.maximum(own + others, sys.float_info.min)  # type: ignore[no-any-return]
