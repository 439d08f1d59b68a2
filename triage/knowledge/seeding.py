"""Brings the shipped knowledge into the database, without overwriting a clinic's edits."""

from typing import Any

from django.db import transaction

from clinic.audit.actors import SYSTEM
from models_bn.documents import Document
from models_bn.errors import InputError
from models_bn.pack import Pack
from models_bn.urgency.safety import lowered_levels
from triage.knowledge import offers, store
from triage.knowledge.kinds import PACK, Kind
from triage.knowledge.live import current
from triage.knowledge.merging import is_same
from triage.knowledge.models import Version
from triage.knowledge.pack.checks import missing_findings
from triage.knowledge.units import WHOLE, changed_keys, unit_of, with_units

_STAND_ALONE = ("scores", "workups")


def seed(kind: Kind[Any]) -> None:
    # Reading the files takes a while, and needs no lock.
    _take_in(kind, kind.shipped())


@transaction.atomic
def _take_in(kind: Kind[Any], shipped: Document) -> None:
    live = store.lock_live(kind)
    last = Version.objects.filter(kind=kind.name, shipped=True).order_by("number").last()
    if last and last.digest == store.digest_of(shipped):
        return
    version = store.add_version(kind, shipped, note="Shipped", actor=SYSTEM, shipped=True)
    if live is None or last is None or live.digest == last.digest:
        store.make_live(version, actor=SYSTEM)
        offers.make(kind, (), version, shipped)
        return
    base, ours = store.document_of(last.pk), store.document_of(live.pk)
    merged = upgraded(kind, base, ours, shipped) if kind.merges else ours
    if kind.name == PACK.name:
        merged = _without_misfits(_without_deleted_diseases(merged, shipped), ours)
    # Where the two do not fit together, the clinic's version stays live as it is.
    if merged != ours and _is_sound(kind, merged, ours, shipped):
        store.publish(kind, merged, note="Upgraded, keeping local edits", actor=SYSTEM)
        ours = merged
    if kind.title:
        keys = changed_keys(kind, base, shipped) if kind.merges else [WHOLE]
        offers.make(kind, keys, version, ours)


def upgraded(kind: Kind[Any], base: Document, ours: Document, theirs: Document) -> Document:
    """Take each unit from `theirs`, except those that `ours` has changed since `base`."""
    untouched = {
        key: unit_of(kind, theirs, key)
        for key in changed_keys(kind, base, theirs)
        if is_same(unit_of(kind, ours, key), unit_of(kind, base, key))
    }
    return with_units(kind, ours, untouched)


def _without_deleted_diseases(merged: Document, shipped: Document) -> Document:
    """Take them off the actions' lists. An action cannot be left out, since signs call for it."""
    deleted = shipped.get("diseases", {}).keys() - merged.get("diseases", {}).keys()
    units = {}
    for code, entry in merged.get("actions", {}).items():
        if not deleted.isdisjoint(named := entry.get("diseases", ())):
            kept = [disease for disease in named if disease not in deleted]
            units["actions", code] = {"actions": entry | {"diseases": kept}}
    return with_units(PACK, merged, units)


def _without_misfits(merged: Document, ours: Document) -> Document:
    """Leave out the entries that name what the clinic has deleted, if nothing rests on them."""
    try:
        PACK.compile(merged)
    except InputError as error:
        places = (fault.place.split(".") for fault in error.faults)
        keys = [(place[0], place[1]) for place in places if place[0] in _STAND_ALONE and place[1:]]
        return with_units(PACK, merged, {key: unit_of(PACK, ours, key) for key in keys})
    return merged


def _is_sound(kind: Kind[Any], merged: Document, ours: Document, shipped: Document) -> bool:
    try:
        compiled = kind.compile(merged)
        if kind.name != PACK.name:
            return True
        return not any(missing_findings(merged, current())) and not _hides(compiled, ours, shipped)
    except InputError:
        return False


def _hides(merged: Pack, ours: Document, shipped: Document) -> bool:
    """Whether the mixture lowers an emergency case that neither side lowers by itself."""
    below_shipped = {case.code for case in lowered_levels(PACK.compile(shipped), merged)}
    return bool(below_shipped) and any(
        case.code in below_shipped for case in lowered_levels(PACK.compile(ours), merged)
    )
