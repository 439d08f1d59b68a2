"""An observation's weight, last period and gestation: reading them, and what they imply."""

import re
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any

from django.utils import timezone

from clinic.patients.ages import possible_dates
from models_bn.diagnosis.text import Reading
from models_bn.diagnosis.text.demographics import IMPOSSIBLE_GESTATION, is_possible_gestation
from models_bn.errors import Fault, InputError, quoted
from models_bn.findings import NO, YES, Answer
from models_bn.findings.laboratory import LabTest, Unit

WEIGHT = LabTest(
    *("weight_kg", "Weight", (), 0.2, 600, 70, 2),
    (
        Unit("kg", 1, (0.2, 600), ("kgs", "kilograms")),
        Unit("g", 0.001, None, ("grams",)),
        Unit("lb", 0.45359237, None, ("lbs", "[lb_av]", "pounds")),
        Unit("oz", 0.028349523125, None, ("[oz_av]",)),
    ),
)
LABELS = {"weight_kg": "Weight", "last_period": "Last period", "gestation_weeks": "Gestation"}

_GESTATION = re.compile(
    r"(\d\d?(?:[.,]\d{1,20})?) ?(?:w|wks?|weeks?|/40)?(?:[ +,]{0,3}(?<=\D)([0-6]) ?(?:d|days?)?)?",
    re.IGNORECASE,
)
_STAGES = {"pregnant_early": (0, 20), "pregnant_late": (20, 99), "pregnant_at_term": (37, 99)}
_EARLIEST_PERIOD = date(1900, 1, 1)


def read_weight(given: float | str) -> float:
    """Read kilograms, or text with its unit, such as `3400 g` or `154 lb`."""
    if not (text := str(given).strip())[:1].isdigit():
        raise InputError(f"{quoted(given)} is not a weight.")
    # A newborn's “3,400 kg” has a decimal comma.
    return WEIGHT.read(re.sub(r",(?=\d+ ?k)", ".", text) if isinstance(given, str) else given)


def read_last_period(given: date | str) -> date:
    today = timezone.localdate()
    days = [given] if isinstance(given, date) else possible_dates(given)
    if len(past := [day for day in days if _EARLIEST_PERIOD <= day <= today]) == 1:
        return past[0]
    if days and min(days) > today:
        raise InputError("The last period cannot be in the future.")
    raise InputError(f"{quoted(str(given))} is not clear. Give a date such as 1 {today:%b %Y}.")


def read_gestation(given: float | str) -> float:
    """Read weeks, or text such as `32+4`. The days become sevenths."""
    if isinstance(given, bool) or not isinstance(given, int | float):
        if not (match := _GESTATION.fullmatch(str(given).strip())):
            raise InputError(f"{quoted(given)} is not a gestation such as 32 or 32+4.")
        given = float(match[1].replace(",", ".")) + int(match[2] or 0) / 7
    if not is_possible_gestation(given):
        raise InputError(IMPOSSIBLE_GESTATION)
    return round(_days(given) / 7, 2)


READERS: Mapping[str, Callable[[Any], Any]] = {
    "weight_kg": read_weight,
    "last_period": read_last_period,
    "gestation_weeks": read_gestation,
}


def read_details(given: Mapping[str, Any]) -> dict[str, Any]:
    """Read those members of `given` that are details, or raise with every fault."""
    details, faults = _read(given)
    if faults:
        raise InputError(*faults)
    return details


def _read(given: Mapping[str, Any]) -> tuple[dict[str, Any], list[Fault]]:
    details, faults = {}, []
    for name, read in READERS.items():
        try:
            if given.get(name) is not None:
                details[name] = read(given[name])
        except InputError as error:
            faults.append(Fault(name, str(error)))
    return details, faults


def details_in(reading: Reading) -> tuple[dict[str, Any], list[Fault]]:
    """Return the weight, gestation and last period that words give exactly, and any faults.

    “7 months pregnant” and “LMP 6 weeks ago” would gain a precision that nobody stated.
    """
    in_months = any(m.code == "pregnant" and "month" in m.words.lower() for m in reading.mentions)
    said = {
        "weight_kg": reading.weight_kg,
        "gestation_weeks": None if in_months else reading.gestation_weeks,
        "last_period": reading.last_period_date,
    }
    return _read(said)


def details_of(record: object) -> dict[str, Any]:
    """Return the details that an observation or an entry has."""
    return {name: value for name in LABELS if (value := getattr(record, name)) is not None}


def detail_text(name: str, value: Any) -> str:
    """Return a detail in words that its reader takes back."""
    if name == "gestation_weeks":
        return "{}+{}".format(*divmod(_days(value), 7))
    return f"{value:g} kg" if name == "weight_kg" else f"{value.day} {value:%b %Y}"


def stage_of_pregnancy(weeks: float | None) -> dict[str, Answer]:
    if weeks is None:
        return {}
    stages = {code: YES if start <= weeks < end else NO for code, (start, end) in _STAGES.items()}
    return {"pregnant": YES, **stages}


def _days(weeks: float) -> int:
    return int(weeks * 7 + 0.05)  # A seventh that was rounded down is still a day.
