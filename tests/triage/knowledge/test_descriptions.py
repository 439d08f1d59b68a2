"""A disease's usual picture: editing it, and how an upgrade brings it."""

from tests.triage.knowledge.test_editing import beside, drafted
from triage.knowledge import drafts
from triage.knowledge.kinds import PACK
from triage.knowledge.live import current
from triage.knowledge.models import Offer

PICTURE = "3 days of <b>fever</b>.\n" + "Aches all over. " * 100 + "The end."


def live(code):
    return current().document(PACK)["diseases"][code]


def offered():
    return list(Offer.objects.values_list("code", flat=True))


def test_a_description_is_written_reviewed_and_shown(dev, api):
    assert "Usual picture" not in dev.read("diseases/flu/")
    dev.save("diseases/flu/edit", description=PICTURE.replace("\n", "\r\n"))
    review = dev.read("draft/")
    dev.publish()
    for page in (review, dev.read("diseases/flu/")):
        assert all(words in page for words in ("Usual picture", "&lt;b&gt;fever", "The end."))
    assert api.get("knowledge/diseases/flu/").json()["description"] == PICTURE
    listed = api.get("knowledge/diseases/").json()["results"]
    assert [disease["description"] for disease in listed] == [None, PICTURE]


def test_other_edits_keep_a_description_and_a_blank_removes_it(dev, small, ship):
    small["diseases"]["flu"]["description"] = PICTURE + "\n"
    ship(small)
    dev.save("diseases/flu/edit")
    assert drafts.load().is_empty
    dev.save("diseases/flu/edit", name="Flu")
    dev.save("diseases/flu/links", **{"band.fever": "always"})
    assert drafted("diseases", "flu")["description"] == PICTURE + "\n"
    refused = dev.open("diseases/flu/edit").save(description="x" * 2001)
    assert "2000" in beside(refused, "description")
    dev.save("diseases/flu/edit", description=" ")
    assert "description" not in drafted("diseases", "flu")


def test_keywords_are_edited_and_shown(dev, api):
    dev.save("diseases/flu/edit", keywords="hit by a truck, aching all over")
    dev.publish()
    assert "hit by a truck, aching all over" in dev.read("diseases/flu/")
    assert api.get("knowledge/diseases/flu/").json()["keywords"].startswith("hit by")


def test_an_upgrade_leaves_a_description_that_the_clinic_wrote_or_removed(dev, small, ship):
    small["diseases"]["asthma"]["description"] = "Shipped"
    ship(small)
    dev.save("diseases/flu/edit", description="Ours")
    dev.save("diseases/asthma/edit", description="")
    dev.publish()
    for code in ("flu", "asthma"):
        small["diseases"][code]["description"] = "Newer"
    ship(small)
    assert [live(code).get("description") for code in ("flu", "asthma")] == ["Ours", None]
    assert set(offered()) == {"flu", "asthma"}
