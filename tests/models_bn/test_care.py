"""Warnings to return for, and the place and specialty of care."""

from collections import Counter

import pytest
import yaml

from models_bn.consultation.care import care_for
from models_bn.documents import DATA
from models_bn.findings import YES, Case
from models_bn.pack import Pack
from models_bn.urgency import Level


def care(disease, age=30, sex="female", has="", level=Level.ROUTINE):
    pack = Pack.shipped()
    findings = pack.vocabulary.settle(dict.fromkeys(has.split(), YES))
    return care_for(pack.diagnosis.diseases[disease], level, Case(age, sex, findings))


@pytest.mark.parametrize(
    ("disease", "patient", "said", "unsaid"),
    [
        ("cystitis", {}, "side or back", "testis"),
        ("chlamydia", {}, "pelvic pain", "testis"),
        ("chlamydia", {"sex": "male"}, "testis", "pelvic pain"),
        ("chlamydia", {"sex": None, "age": None}, "testis", "nappies"),
        ("ectopic_pregnancy", {"has": "pregnant"}, "shoulder", "baby"),
        ("postpartum_haemorrhage", {}, "heavy vaginal bleeding", "baby"),
        ("pre_eclampsia", {"has": "recent_birth"}, "headache", "baby"),
        ("stillbirth", {"has": "pregnant_late"}, "bleeding", "baby"),
        ("cystitis", {"has": "pregnant_late"}, "baby moving less", "testis"),
        ("cystitis", {"has": "pregnant_early"}, "vaginal bleeding", "baby"),
        ("ovarian_cyst", {"age": 70}, "pelvic pain", "pregnancy"),
        ("costochondritis", {}, "breathing", "joint"),
        ("panic_disorder", {"has": "chest_pain_sharp"}, "chest pain", "joint"),
        ("cervical_artery_dissection", {}, "speech", "cold"),
        ("seborrhoeic_keratosis", {}, "changes shape or colour", "blisters"),
        ("low_back_pain", {}, "genitals", "joint"),
        ("bronchiolitis", {"age": 0.3}, "nappies", "chest pain"),
    ],
)
def test_warnings_fit_the_patient_and_the_complaint(disease, patient, said, unsaid):
    warnings = "; ".join(care(disease, **patient).return_for)
    assert said in warnings
    assert unsaid not in warnings


@pytest.mark.parametrize(
    ("level", "place", "specialty"),
    [
        (Level.ROUTINE, "Primary care", "General practice, then ear"),
        (Level.URGENT, "Hospital", "Ear"),
        (Level.EMERGENCY, "Emergency department", "Emergency medicine, then ear"),
    ],
)
def test_place_and_specialty_rise_with_the_patients_level(level, place, specialty):
    given = care("bppv", level=level)
    assert given.place.startswith(place)
    assert given.specialty.startswith(specialty)


def test_every_disease_has_warnings_and_no_emergency_goes_to_general_practice():
    for code, disease in Pack.shipped().diagnosis.diseases.items():
        for age in (disease.min_age or 0, min(disease.max_age or 80, 80)):
            given = care(code, age, disease.sex, level=Level.EMERGENCY)
            assert 0 < len(given.return_for) == len(set(given.return_for)), code
            assert "General practice" not in given.specialty


def test_the_file_names_only_what_exists_and_gives_each_prefix_one_field():
    data = yaml.safe_load((DATA / "interview" / "care.yaml").read_text())

    def named(key):
        return [x for part in data.values() for entry in part.values() for x in entry.get(key, ())]

    assert {*named("return_for"), *named("never")} == set(data["warnings"])
    assert {*named("findings"), *named("unless")} <= set(Pack.shipped().vocabulary)
    assert [prefix for prefix, n in Counter(named("icd10")).items() if n > 1] == []
