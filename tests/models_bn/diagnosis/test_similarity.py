"""Comparing a note's words with the diseases' descriptions."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.feature_extraction.text import TfidfVectorizer

from models_bn.consultation import DEFAULTS, consult
from models_bn.diagnosis import Settings, similarity, term_index
from models_bn.diagnosis.diseases import Disease
from models_bn.diagnosis.similarity import Descriptions
from models_bn.findings import NO, YES, Case
from models_bn.pack import Pack
from models_bn.urgency import Level

PACK = Pack.shipped()
DISEASES = PACK.diagnosis.diseases
BY_ANSWERS = replace(DEFAULTS, similarity_weight=0)
GROWTH = "It is waxy and warty, and looks stuck on."


def compared(text, descriptions=None, **findings):
    reading = PACK.read(text)
    case = reading.added_to(Case(findings=findings))
    return (descriptions or Descriptions(DISEASES, PACK.vocabulary)).compare(case, [reading])


def test_every_shipped_disease_is_described():
    assert [code for code, disease in DISEASES.items() if not disease.description] == []


def test_words_that_are_no_finding_move_the_ranking_and_are_given_as_the_reason():
    text = "A mole on the back. It crumbles when picked, and has keratin plugs and horn cysts."
    before, after = (
        consult(PACK, Case(70, "male"), text=text, settings=s, top=100)
        for s in (BY_ANSWERS, DEFAULTS)
    )
    was, now = (
        {s.code: s.probability for s in result.differential.ranking}["seborrhoeic_keratosis"]
        for result in (before, after)
    )
    assert now > 2 * was
    assert after.differential.ranking[0].code == "seborrhoeic_keratosis"
    assert {"keratin plugs", "horn cysts"} <= set(
        after.differential.matching_words("seborrhoeic_keratosis")
    )


@pytest.mark.parametrize(
    "text",
    [
        "No horn cysts.",
        "Denies keratin plugs or horn cysts.",
        "Horn cysts absent.",
        "It is not greasy, warty or full of horn cysts.",
        "It lacks horn cysts.",
        "Horn cysts and plugs were never seen.",
        "Horn cysts: no",
        "Absent findings: horn cysts",
        "Her father had horn cysts.",
        "Return if horn cysts appear.",
    ],
)
def test_only_what_is_affirmed_of_the_patient_counts(text):
    assert "horn" in " ".join(compared("Horn cysts.").phrases)
    found = compared(text)
    assert "horn" not in " ".join(found.phrases if found else ())


def test_the_words_of_a_proposal_that_was_turned_down_do_not_count():
    assert "jaundice" in compared(f"Jaundice. {GROWTH}").phrases
    assert np.allclose(compared(f"Jaundice. {GROWTH}", jaundice=NO).scores, compared(GROWTH).scores)


def test_a_disease_with_no_description_is_compared_by_its_findings():
    diseases = {**DISEASES, "gout": replace(DISEASES["gout"], description=None, keywords=None)}
    scores = compared("hot swollen joint, big toe pain", Descriptions(diseases, PACK.vocabulary))
    assert list(diseases).index("gout") in np.argsort(-scores.scores)[:5]


def test_a_pack_with_few_descriptions_ranks_by_the_answers_alone():
    bare = {code: replace(d, description=None) for code, d in DISEASES.items() if code != "gout"}
    diseases = {**bare, "gout": DISEASES["gout"]}
    assert compared(GROWTH, Descriptions(diseases, PACK.vocabulary)) is None


def test_it_agrees_with_scikit_learn_where_the_two_weigh_alike(monkeypatch):
    monkeypatch.setattr(similarity, "_SHORT_NOTE", 0)
    monkeypatch.setattr(term_index, "_SMOOTHING", 0)
    monkeypatch.setattr(term_index, "_LENGTH_POWER", 1)
    monkeypatch.setattr(term_index, "_shared_index", term_index.TermIndex)
    random, words = np.random.default_rng(1), ["plum", "tulip", "zebra", "quartz", "yacht", "banjo"]
    texts = [". ".join(random.choice(words, random.integers(1, 6))) for _ in range(120)]
    diseases = {f"d{n}": Disease(f"d{n}", "", "", description=text) for n, text in enumerate(texts)}
    note = "plum. zebra. plum. banjo."

    peer = TfidfVectorizer(sublinear_tf=True, smooth_idf=False).fit(texts)
    peer.idf_ = peer.idf_ - 1
    cosines = (peer.transform(texts) @ peer.transform([note]).T).toarray().ravel()
    scores = compared(note, Descriptions(diseases, PACK.vocabulary)).scores
    assert scores[:-1] == pytest.approx(cosines - cosines.mean())


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.sampled_from(["Chest pain.", "Headache and fever.", "Hot swollen knee.", "Back pain."]),
    st.sampled_from([d.description for d in DISEASES.values() if d.urgency == "routine"]),
)
def test_words_never_quiet_a_warning(complaint, story):
    plain, worded = (
        consult(PACK, Case(60, "female"), text=f"{complaint} {story}", settings=s)
        for s in (BY_ANSWERS, DEFAULTS)
    )
    assert worded.urgency == plain.urgency
    assert Level(worded.level).rank <= Level(plain.level).rank
    were, are = (
        {code for s in result.differential.not_excluded for code in (s.code, *s.includes)}
        for result in (plain, worded)
    )
    assert were <= are


@pytest.mark.parametrize("complaint", ["headache", "rash", "joint_pain"])
def test_the_bounds_allow_for_what_a_finding_adds_by_its_name(complaint):
    one_more = replace(DEFAULTS, horizon=1, budget=0)

    def ranking(*codes):
        case = PACK.complete(Case(40, "female", dict.fromkeys(codes, YES)))
        return PACK.diagnosis.step(case, settings=one_more, top=len(DISEASES)).ranking

    before = {code: s for s in ranking(complaint) for code in (s.code, *s.includes)}
    askable = [
        f.code
        for f in PACK.vocabulary.values()
        if f.parent in (None, complaint) and not f.values and f.fits(40, "female")
    ]
    for code in askable[::40]:
        for after in ranking(complaint, code):
            assert before[after.code].lower <= after.probability <= before[after.code].upper


def test_words_alone_do_not_end_an_interview():
    text = "Mole on back. Greasy warty plaque that looks stuck on."
    hasty = Settings(thin_story_doubt=0, confidence=0.7, budget=0)
    result = consult(PACK, Case(60, "male"), text=text, settings=hasty)
    assert result.differential.ranking[0].probability > hasty.confidence
    assert result.stop == "budget"


def test_a_request_with_no_symptom_suggests_no_disease():
    result = consult(PACK, Case(55, "male"), text="Needs a repeat prescription")
    assert result.differential.ranking[0].probability < 0.05
