"""What a ranking must warn of: the dangers not yet excluded, and the urgency that it calls for."""

from collections.abc import Iterable, Sequence

import numpy as np

from models_bn.diagnosis.arrays import Flags, Floats
from models_bn.diagnosis.diseases import Disease, Urgency
from models_bn.diagnosis.evidence import Evidence
from models_bn.diagnosis.priors import Priors
from models_bn.diagnosis.settings import Settings
from models_bn.diagnosis.workups import Workups
from models_bn.findings import Case

EXPLAINS = 0.25
"""A disease raises an alarm only if it accounts this well for something that the patient has."""
_RARE_HERE = 0.5
"""A disease is rare at an age and sex that have less than this of its overall share."""
_WITHOUT_HALLMARK = 5
"""A danger must be this many times likelier to be listed without it, as measles with no rash."""


class Dangers:
    """Its arrays are by disease, with a last place for the one that the pack lacks."""

    def __init__(self, diseases: Sequence[Disease], workups: Workups, priors: Priors) -> None:
        self._diseases, self._workups, self._priors = diseases, workups, priors
        self.must_not_miss = np.array([*(d.must_not_miss for d in diseases), False])
        self.urgent = np.array([*(d.urgency != "routine" for d in diseases), False])
        self._emergency = np.array([*(d.urgency == "emergency" for d in diseases), False])

    def not_excluded(
        self,
        case: Case,
        evidence: Evidence,
        probability: Floats,
        leaders: Iterable[int],
        settings: Settings,
    ) -> tuple[Flags, Flags]:
        """Return the dangers that stay open however low they rank, and all that are open."""
        in_play = evidence.explains >= EXPLAINS
        excluded = self._workups.excluded(evidence) & (probability < settings.excluded_below)
        suspected = self._workups.suspected(evidence)
        for leader in filter(in_play.item, leaders):
            suspected[self._look_alikes(leader, case)] = True
        listed_from = np.where(
            self._emergency, settings.emergency_not_excluded_from, settings.not_excluded_from
        )
        still_open = self.must_not_miss & ~excluded
        listed_from[self._workups.lacks_hallmark(evidence)] *= _WITHOUT_HALLMARK
        possible = in_play & (probability >= listed_from)
        return suspected & still_open, (suspected | possible) & still_open

    def warranted(
        self, probability: Floats, in_play: Flags, settings: Settings
    ) -> tuple[Urgency, Flags]:
        """Return the level that the likely diseases call for together, and those behind it."""
        likely = in_play & (probability >= settings.likely_from)
        if probability @ (behind := self._emergency & likely) >= settings.emergency_from:
            return "emergency", behind
        if probability @ (behind := self.urgent & likely) >= settings.urgent_from:
            return "urgent", behind
        return "routine", np.zeros_like(in_play)

    def _look_alikes(self, leader: int, case: Case) -> list[int]:
        """Return the dangers that pass for the leader, unless they are rare in such a patient."""
        if not (columns := self._workups.look_alikes(self._diseases[leader].code, case.findings)):
            return []
        here = self._priors.shares(case.age_years, case.sex)
        overall = self._priors.shares(None, None)
        return [column for column in columns if here[column] >= _RARE_HERE * overall[column]]
