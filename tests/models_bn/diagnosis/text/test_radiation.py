"""Where a pain goes, however that is put."""

import pytest

from models_bn.consultation import consult
from models_bn.findings import Case
from models_bn.pack import Pack


def codes_in(text):
    reading = consult(Pack.shipped(), Case(50, "male"), text=text).reading
    return {mention.code for mention in reading.mentions}


@pytest.mark.parametrize("verb", ["going to", "goes to", "moving to", "shooting into", "down to"])
@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Sudden severe left flank pain {} groin for 2 hours", "flank_pain_to_groin"),
        ("Chest pain {} left arm", "chest_pain_to_arm_or_jaw"),
        ("Chest pain {} the jaw", "chest_pain_to_arm_or_jaw"),
        ("Chest pain {} his back", "chest_pain_to_back"),
        ("Abdominal pain {} the back", "abdominal_pain_to_back"),
        ("Abdominal pain {} right shoulder", "abdominal_pain_to_shoulder"),
        ("Low back pain {} leg", "sciatica"),
        ("Neck pain {} arm", "neck_pain_to_arm"),
    ],
)
def test_a_pain_that_goes_somewhere_radiates(text, code, verb):
    found = codes_in(text.format(verb))
    assert code in found
    assert not [each for each in found if each.startswith(("rash", "hives")) or "migrat" in each]


@pytest.mark.parametrize("place", ["the shops", "bed", "the back door"])
def test_a_patient_who_goes_somewhere_is_no_radiation(place):
    assert not codes_in(f"Chest pain going to {place}") & {
        "chest_pain_to_back",
        "chest_pain_to_arm_or_jaw",
    }
