"""Editing scores and first actions, and how an upgrade brings them."""

from copy import deepcopy

import pytest

from models_bn.findings import YES, Case
from models_bn.pack import shipped_document
from tests.triage.knowledge.conftest import Clinic
from tests.triage.knowledge.test_editing import beside, drafted
from triage.knowledge import drafts
from triage.knowledge.kinds import PACK
from triage.knowledge.live import current
from triage.knowledge.models import Offer

ACTION = {"label": "Lie down", "text": "Lie the patient down", "minutes": "0", "source": "Us"}
SCORE = {
    **{"name": "Rash score", "purpose": "Made up.", "when": "rash", "source": "Us"},
    **{"items_label_0": "Age", "items_when_0": "age_years >= 40", "items_points_0": "1"},
    **{"items_label_1": "Age", "items_when_1": "age_years >= 70", "items_points_1": "2,5"},
    "items_order_1": "0",
    **{"bands_code_0": "low", "bands_label_0": "Low", "bands_text_0": "Wait."},
    **{"bands_code_1": "high", "bands_label_1": "High", "bands_text_1": "Act."},
    "bands_from_points_1": "2",
    **{"exclusions_text_1": "Not for children.", "exclusions_when_1": "age_years < 18"},
}


def sheet(age):
    return current().pack.scores.assess(Case(age, "male", {"rash": YES}))


def test_a_clinic_adds_a_score_and_takes_a_line_out_again(dev):
    dev.save("draft/add/scores", **SCORE)
    assert "label: Age; when: age_years &gt;= 70; points: 2.5" in dev.read("draft/")
    assert not sheet(80).scores
    dev.publish()
    assert [sheet(age).scores[0].summary for age in (80, 50)] == [
        "2.5 points. High",
        "1 point. Low",
    ]
    assert sheet(5).refused[0].reasons == ("Not for children.",)
    assert "Not for children." in dev.read("scores/rash_score/")
    assert "Rash score" in dev.read("findings/rash/")
    assert dev.delete("findings/rash").status == 200
    dev.save("scores/rash_score/edit", items_label_0="", items_when_0="", items_points_0="")
    assert [line["points"] for line in drafted("scores", "rash_score")["items"]] == [1]


@pytest.mark.parametrize(
    ("typed", "field", "words"),
    [
        ({"items_when_1": "agee > 3"}, "items_when_1", "agee"),
        ({"items_when_1": ""}, "items_when_1", "Give a condition"),
        ({"items_label_0": ""}, "items_label_0", "required"),
        ({"items_band_0": "top"}, "items_band_0", "top"),
        ({"bands_from_points_1": ""}, "bands_label_1", "leads to this band"),
        ({"exclusions_when_1": ""}, "exclusions_when_1", "Give a condition"),
        ({name: "" for name in SCORE if name.startswith("items")}, "items_label_0", "required"),
        ({"diseases": "made_up"}, "diseases", "Unknown disease"),
    ],
)
def test_a_fault_in_a_score_is_shown_at_its_field(dev, typed, field, words):
    assert words in beside(dev.open("draft/add/scores").save(**SCORE | typed), field)
    assert drafts.load().is_empty


def test_a_sign_is_given_an_action_and_keeps_it(dev):
    dev.save("draft/add/actions", **ACTION, diseases="flu")
    dev.save("danger-signs/meningitis/edit", actions=["lie_down"], life_saving="on")
    dev.save("danger-signs/meningitis/edit", text="Meningitis?")
    dev.publish()
    pack = current().pack
    assert pack.urgency.signs["meningitis"].priority == 1
    (action,) = pack.actions.called_for(Case(), ["meningitis"])
    assert (action.label, action.minutes) == ("Lie down", 0)
    assert "Lie down" in dev.read("danger-signs/meningitis/")
    assert "Meningitis?" in dev.read("actions/lie_down/")
    assert dev.delete("actions/lie_down").status == dev.delete("diseases/flu").status == 200
    refused = dev.open("danger-signs/meningitis/edit").save(level="urgent")
    assert "Only an emergency" in beside(refused, "life_saving")
    dev.save("danger-signs/meningitis/edit", life_saving=[])
    assert "priority 2" in dev.read("draft/").casefold()


@pytest.mark.parametrize("minutes", ["-1", "2.5", "5000", ""])
def test_an_action_needs_whole_minutes_within_a_day(dev, minutes):
    assert beside(dev.open("draft/add/actions").save(**ACTION | {"minutes": minutes}), "minutes")


def test_each_shipped_score_and_action_is_shown_and_survives_its_form(as_doctor, api):
    dev, document = Clinic(as_doctor), shipped_document()
    for section in ("scores", "actions"):
        listed = api.get(f"knowledge/{section}/?limit=100").json()["results"]
        assert {entry["code"] for entry in listed} == document[section].keys()
        assert dev.read(f"{section}/").count("<tr>") == len(listed) + 1
        for code in document[section]:
            dev.read(f"{section}/{code}/")
            dev.save(f"{section}/{code}/edit")
    assert drafts.load().is_empty


def test_a_workup_is_edited_and_a_fitted_model_is_shown_in_the_draft(as_doctor, doctor):
    dev, (code, model) = Clinic(as_doctor), *shipped_document()["priority_model"].items()
    assert "Belly pain" in dev.read("workups/")
    assert "Belly pain" in dev.read("findings/ascites/")
    dev.save("workups/belly_pain/edit")
    assert drafts.load().is_empty
    dev.save("workups/belly_pain/edit", priority="4")
    assert drafted("workups", "belly_pain")["priority"] == 4
    assert "Changed in the draft" in dev.read("workups/belly_pain/")
    ours = {"priority_model": model | {"source": "Our own fit"}}
    drafts.put(drafts.locked(), {("priority_model", code): ours}, doctor.actor)
    assert "Our own fit" in dev.read("draft/")


def test_an_upgrade_brings_new_sections_and_offers_a_score_that_does_not_fit(dev, small, ship):
    assert dev.delete("findings/rash").status == 302
    dev.publish()
    newer, bands = deepcopy(small), shipped_document()["scores"]["perc"]["bands"]
    newer["actions"] = {"lie_down": ACTION | {"minutes": 0}}
    newer["danger_signs"]["meningitis"]["actions"] = ["lie_down"]
    newer["scores"] = {
        code: {"name": code, "purpose": "Made up.", "source": "x", "when": code, "bands": bands}
        | {"items": [{"label": "Fever", "when": "fever", "points": 1}]}
        for code in ("rash", "wheeze")
    }
    ship(newer)
    live = current().document(PACK)
    assert (list(live["scores"]), list(live["actions"])) == (["wheeze"], ["lie_down"])
    assert list(Offer.objects.values_list("section", "code")) == [("scores", "rash")]
    assert "Made up." in dev.read("offers/")


def test_an_action_is_set_aside_by_its_unless(dev, api):
    assert "rashh" in beside(dev.open("draft/add/actions").save(**ACTION, unless="rashh"), "unless")
    dev.save("draft/add/actions", **ACTION, diseases="flu", unless="rash")
    dev.publish()
    called_for = current().pack.actions.called_for
    counts = [len(called_for(Case(findings={"rash": sure}), ["flu"])) for sure in (-5, 2, 3)]
    assert counts == [1, 1, 0]
    assert "<dt>Unless</dt><dd>Rash" in dev.read("actions/lie_down/")
    assert api.get("knowledge/actions/").json()["results"][0]["unless"] == "rash"
    assert dev.delete("findings/rash").status == 200


def test_an_action_that_names_a_deleted_disease_holds_back_no_upgrade(dev, small, ship):
    assert dev.delete("diseases/flu").status == 302
    dev.publish()
    small["actions"] = {"lie_down": ACTION | {"minutes": 0, "diseases": ["flu", "asthma"]}}
    small["danger_signs"]["meningitis"]["actions"] = ["lie_down"]
    ship(small)
    live = current().document(PACK)
    assert live["danger_signs"]["meningitis"]["actions"] == ["lie_down"]
    assert live["actions"]["lie_down"]["diseases"] == list(live["diseases"]) == ["asthma"]
    assert list(Offer.objects.values_list("section", "code")) == [("actions", "lie_down")]
