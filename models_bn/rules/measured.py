"""Findings that vital signs answer, so that nobody is asked what a thermometer has shown."""

from collections.abc import Container, Iterable

from models_bn.errors import Fault
from models_bn.findings import NO, YES, Answer, Case, Finding, Vocabulary
from models_bn.rules.condition import Condition, ConditionReader
from models_bn.rules.facts import READINGS, Facts, readings_of
from models_bn.rules.parser import RESERVED


class MeasuredFindings:
    """Answers findings from the vital signs."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        reader = ConditionReader(vocabulary)
        self.vocabulary = vocabulary
        self._conditions: list[tuple[Finding, Condition]] = []
        for code, finding in vocabulary.items():
            place = f"findings.{code}.measured"
            if code in RESERVED:
                message = "The rule language already uses this word. Choose another code."
                reader.faults.append(Fault(f"findings.{code}", message))
            elif condition := reader.read(place, finding.measured):
                self._conditions.append((finding, condition))
                if finding.values:
                    reader.faults.append(Fault(place, "Only a yes/no finding can be measured."))
                if not READINGS.keys() >= set(condition.names):
                    reader.faults.append(
                        Fault(place, "Use only readings, results, age and sex here.")
                    )
        reader.finish()
        self._readings = {finding.code: rule.names for finding, rule in self._conditions}

    def readings_behind(self, codes: Iterable[str]) -> set[str]:
        """Return the names of the readings by which any of these findings is measured."""
        return {name for code in codes for name in self._readings.get(code, ())}

    def shown_by(self, readings: Facts, among: Container[str] | None = None) -> dict[str, Answer]:
        """Return the answers that readings give. A normal one never denies a symptom."""
        shown: dict[str, Answer] = {}
        for finding, condition in self._conditions:
            if among is not None and finding.code not in among:
                continue
            weight = condition.tree.weigh(readings)
            if weight > 0:
                shown[finding.code] = YES
            elif weight < 0 and finding.kind != "history":
                shown[finding.code] = NO
        return shown

    def answers(self, case: Case) -> dict[str, Answer]:
        """Merge the case's answers with the readings'. A reading's yes wins; its no gives way."""
        answers = dict(case.findings)
        for code, answer in self.shown_by(readings_of(case)).items():
            if answer == YES or not answers.get(code):
                answers[code] = answer
        return answers

    def complete(self, case: Case) -> Case:
        """Add what the vital signs answer, and then what the answers imply."""
        findings = self.vocabulary.settle(self.answers(case))
        return Case(case.age_years, case.sex, findings, case.vitals, case.results)
