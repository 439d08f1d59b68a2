"""The questions that a complaint calls for, whatever the ranking says."""

from collections import defaultdict
from collections.abc import Iterable

from models_bn.diagnosis.arrays import Flags, PackArrays
from models_bn.diagnosis.guide import Guide, RedFlagList
from models_bn.diagnosis.text import Reading
from models_bn.findings import Case
from models_bn.findings.case import is_present


class RedFlags:
    def __init__(self, guide: Guide, tables: PackArrays) -> None:
        self._tables = tables
        self._by_complaint: dict[str, list[RedFlagList]] = defaultdict(list)
        for flags in guide.red_flags:
            for code in flags.complaints:
                self._by_complaint[code].append(flags)

    def due(self, case: Case, complaint: str | None, readings: Iterable[Reading]) -> Flags:
        """Return, by finding, the red flags of what the patient came with.

        That is what the notes tell, with its details, and what can be measured, such as a fever.
        If the notes name no complaint, it is any symptom.
        """
        vocabulary = self._tables.vocabulary
        present = {code for code, answer in case.findings.items() if is_present(answer)}
        came_with = present & self._by_complaint.keys() & self._tables.index.keys()
        if complaint and complaint in present:
            told = {complaint, *(m.code for reading in readings for m in reading.mentions)}
            told.update(code for code in came_with if vocabulary[code].measured)
            told &= present & self._tables.index.keys()
            told = told.union(*map(vocabulary.ancestors, told))
            came_with = {c for c in came_with if told & {c, *vocabulary.ancestors(c)}}
        return self._tables.flags(
            [
                code
                for symptom in came_with
                for flags in self._by_complaint[symptom]
                if _applies(flags, case.age_years, present)
                for code in flags.ask
            ]
        )


def _applies(flags: RedFlagList, age: float | None, present: set[str]) -> bool:
    if flags.only_with and present.isdisjoint(flags.only_with):
        return False
    if age is None:  # The patient may be old, but a child's age would have been given.
        return flags.max_age is None
    return flags.min_age <= age and (flags.max_age is None or age < flags.max_age)
