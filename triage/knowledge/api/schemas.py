"""What the knowledge API answers with. These also write the answers, from the typed entries."""

from typing import Any, get_args

from rest_framework import serializers as s

from clinic.api.strict import texts
from models_bn.diagnosis.diseases import Band, Urgency
from triage.knowledge.pack.provenance import Origin

Shape = s.Serializer[Any]


def _origin() -> s.ChoiceField:
    return s.ChoiceField([origin.value for origin in Origin])


class _Entry(Shape):
    code = s.CharField()


class _Sourced(Shape):
    source = s.CharField(allow_blank=True)  # type: ignore[assignment]


class _Labelled(_Entry):
    label = s.CharField()  # type: ignore[assignment]


class _ForSome(Shape):
    sex = s.ChoiceField(["female", "male"], allow_null=True)
    min_age = s.FloatField(allow_null=True)
    max_age = s.FloatField(allow_null=True, help_text="It does not apply from this age on.")


class LiveVersion(Shape):
    kind = s.CharField()
    number = s.IntegerField(help_text="As in a result's `versions`.")
    digest = s.CharField(help_text="Equal for equal content.")
    created_at = s.DateTimeField()


class LiveVersions(Shape):
    versions = LiveVersion(many=True)


class KnownFinding(_Labelled, _ForSome):
    question = s.CharField()
    synonyms = texts()
    kind = s.ChoiceField(["history", "examination", "test"])
    values = s.DictField(
        child=texts(),
        allow_null=True,
        help_text="Each value with its label and synonyms. Null for a yes/no finding.",
    )
    cost = s.FloatField(allow_null=True)
    group = s.CharField(allow_null=True)
    background = s.FloatField(allow_null=True)
    complaint = s.BooleanField()
    lasting = s.BooleanField()
    measured = s.CharField(allow_null=True, help_text="The vital signs that answer it.")
    parent = s.CharField(allow_null=True)  # type: ignore[assignment]


class FindingUse(_Entry):
    section = s.CharField()


class KnownFindingDetail(KnownFinding):
    used_by = FindingUse(many=True)


class KnownDisease(_Entry, _ForSome):
    name = s.CharField()
    icd10 = s.CharField()
    synonyms = texts()
    description = s.CharField(allow_null=True, help_text="How it usually presents, in prose.")
    keywords = s.CharField(allow_null=True, help_text="Other words for that, parted by commas.")
    urgency = s.ChoiceField(get_args(Urgency))
    must_not_miss = s.BooleanField()


class DiseaseLink(_Sourced):
    finding = s.CharField()
    value = s.CharField(allow_null=True)
    probability = s.FloatField(help_text="Of the finding, with this disease.")
    background = s.FloatField(help_text="Of the finding, where no disease causes it.")
    given = s.CharField(allow_null=True, help_text="Both figures assume this parent finding.")
    band = s.ChoiceField(get_args(Band), allow_null=True)
    origin = _origin()


class PriorAtAge(Shape):
    from_years = s.IntegerField()
    below_years = s.IntegerField()
    female = s.FloatField()
    male = s.FloatField()


class DiseasePrior(_Sourced):
    origin = _origin()
    by_age = PriorAtAge(many=True, help_text="Shares of visits, at the middle of each band.")


class KnownDiseaseDetail(KnownDisease):
    prior = DiseasePrior()
    links = DiseaseLink(many=True)
    reviewed_at = s.DateTimeField(allow_null=True, help_text="By a doctor at this clinic.")


class KnownRule(_Entry):
    name = s.CharField()
    when = s.CharField()
    concludes = s.CharField()
    certainty = s.FloatField()
    note = s.CharField(allow_blank=True)


class KnownIsolation(_Entry, _Sourced):
    text = s.CharField()
    when = s.CharField()


class KnownDangerSign(KnownIsolation):
    level = s.ChoiceField(["emergency", "urgent"])
    unless = s.CharField(allow_null=True)
    ask = s.DictField(child=s.CharField())
    life_saving = s.BooleanField()
    actions = texts()


class KnownAction(_Labelled, _Sourced):
    text = s.CharField()
    minutes = s.IntegerField()
    from_arrival = s.BooleanField()
    when = s.CharField(allow_null=True)
    diseases = texts()
    unless = s.CharField(allow_null=True)
    done_when = s.CharField(allow_null=True)


class _Criterion(Shape):
    when = s.CharField(allow_null=True)
    if_recorded = s.CharField(allow_null=True, help_text="Counts too, but is never asked for.")


class ScoreExclusion(_Criterion):
    text = s.CharField()


class ScoreItemLine(_Criterion):
    label = s.CharField()  # type: ignore[assignment]
    points = s.FloatField()
    band = s.CharField(allow_null=True, help_text="The result is at least this band.")
    ask_last = s.BooleanField()


class ScoreBand(_Labelled):
    text = s.CharField()
    from_points = s.FloatField(allow_null=True)


class KnownScore(_Entry, _Sourced):
    name = s.CharField()
    purpose = s.CharField()
    when = s.CharField()
    diseases = texts()
    exclusions = ScoreExclusion(many=True)
    items = ScoreItemLine(many=True)
    bands = ScoreBand(many=True)


class VitalLimit(Shape):
    emergency_below = s.FloatField(allow_null=True)
    urgent_below = s.FloatField(allow_null=True)
    urgent_above = s.FloatField(allow_null=True)
    emergency_above = s.FloatField(allow_null=True)


class KnownAgeBand(_Labelled, _Sourced):
    from_years = s.FloatField(allow_null=True)
    limits = s.DictField(child=VitalLimit())
    required = texts()  # type: ignore[assignment]
