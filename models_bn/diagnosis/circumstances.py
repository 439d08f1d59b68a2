"""Which circumstances, such as great heat or a poisoning, nothing in the story suggests."""

import numpy as np

from models_bn.diagnosis.arrays import Floats, Indices, PackArrays
from models_bn.diagnosis.evidence import Evidence
from models_bn.diagnosis.guide import Guide
from models_bn.diagnosis.settings import Settings


class Circumstances:
    def __init__(self, guide: Guide, tables: PackArrays) -> None:
        self._tables = tables
        self._findings = np.flatnonzero(tables.flags(guide.circumstances))
        self._causes = tables.stated & (tables.chance > tables.background[:, None])
        self._goes_with = self._causes[tables.first_row[self._findings]].astype(np.float32)
        is_told = np.array([finding.kind == "history" for finding in tables.findings], bool)
        is_told &= ~tables.flags(guide.vague_symptoms)
        self._is_telling = tables.symptom & is_told[tables.finding]

    def unsuggested(self, weights: Floats, evidence: Evidence, settings: Settings) -> Indices:
        """Return those whose diseases are unlikely, or account only for vague symptoms."""
        rows = evidence.rows[self._is_telling[evidence.rows]]
        rows = rows[evidence.present[self._tables.finding[rows]]]
        suggested = (weights * self._causes[rows].any(axis=0)).astype(np.float32)
        return self._findings.compress(self._goes_with @ suggested < settings.suggested_from)
