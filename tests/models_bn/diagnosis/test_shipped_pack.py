import re
from collections import defaultdict

import pytest
import simple_icd_10_cm as icd10

from benchmarks import nhamcs
from fitting import pack_counts, pack_links, pack_nhamcs, pack_priors
from models_bn.covid.model import SHIPPED as COVID_NETWORK
from models_bn.diagnosis import Settings
from models_bn.diagnosis.diseases import AGE_BANDS, BANDS
from models_bn.diagnosis.links import IMPLIED
from models_bn.diagnosis.symptoms import MINOR_REASONS
from models_bn.findings import NO, YES, Case
from models_bn.findings.case import is_present
from models_bn.networks import load
from models_bn.pack import Pack, shipped_document
from models_bn.urgency import Level

PACK = Pack.shipped()
DISEASES, VOCABULARY, RULES = PACK.diagnosis.diseases, PACK.vocabulary, PACK.certainty_rules
DOCUMENT = shipped_document()


def typical_patient(code, bands=("always", "usually")):
    """In the middle of the peak ages, with each finding of these bands whose parents are likely."""
    disease = DISEASES[code]
    youngest, oldest = disease.peak_ages or (disease.min_age or 0, disease.max_age or 80)
    age = (youngest + min(oldest, max(youngest, 80))) / 2
    sex = disease.sex or ("male" if (disease.female_share or 0.5) < 0.5 else "female")
    likely = {k for b in ("always", "usually", "often") for k in disease.findings.get(b, ())}
    unlikely = {key for keys in disease.findings.values() for key in keys} - likely
    findings = {}
    for key in (key for band in bands for key in disease.findings.get(band, ())):
        finding, _, value = key.partition("=")
        if VOCABULARY[finding].fits(age, sex) and unlikely.isdisjoint(
            VOCABULARY.ancestors(finding)
        ):
            findings.setdefault(finding, value or YES)
    return PACK.complete(Case(age, sex, findings))


def shared_names(names_by_code):
    owners = defaultdict(set)
    for code, names in names_by_code.items():
        for name in names:
            owners[name.casefold()].add(code)
    return {name: codes for name, codes in owners.items() if len(codes) > 1}


def test_it_is_broad_and_each_disease_is_described_in_depth():
    assert len(DISEASES) >= 450
    assert [code for code, d in DISEASES.items() if sum(map(len, d.findings.values())) < 12] == []


def test_each_icd_10_code_is_billable():
    codes = {disease.icd10 for disease in DISEASES.values()}
    assert {c for c in codes if not (icd10.is_valid_item(c) and icd10.is_leaf(c))} == set()


def test_no_finding_is_an_orphan():
    used = {link.finding for code in DISEASES for link in PACK.diagnosis.links(code)}
    used.update(load(COVID_NETWORK).nodes, MINOR_REASONS, PACK.scores.names)
    for section in ("danger_signs", "isolation", "certainty_rules", "workups"):
        for entry in DOCUMENT[section].values():
            used.update(re.findall(r"\w+", f"{entry.get('when')} {entry.get('unless')}"))
    assert VOCABULARY.keys() - used == set()


def test_no_two_findings_share_a_name_or_question():
    assert (
        shared_names({c: (f.label, f.question, *f.synonyms) for c, f in VOCABULARY.items()}) == {}
    )


def test_no_two_diseases_share_a_name_or_a_picture():
    assert shared_names({c: (d.name, *d.synonyms) for c, d in DISEASES.items()}) == {}
    pictures = {
        code: [" ".join(sorted(key for band in BANDS for key in disease.findings.get(band, ())))]
        for code, disease in DISEASES.items()
    }
    assert shared_names(pictures) == {}


def test_no_follow_up_is_likelier_than_its_parent():
    """Under a listed parent a band is a share of it, so cannot be. These are the other two ways."""
    likelier = []
    for code, disease in DISEASES.items():
        links = {link.finding: link for link in PACK.diagnosis.links(code)}
        for band, chance in BANDS.items():
            for key in disease.findings.get(band, ()):
                if parent := VOCABULARY[key.partition("=")[0]].parent:
                    above = links[parent]
                    too_rare = above.source == IMPLIED and above.probability < chance
                    if above.band == "against" or (too_rare and not VOCABULARY[parent].parent):
                        likelier.append((code, key))
    assert likelier == []


def test_no_disease_is_impossible_for_or_contradicted_by_its_typical_patient():
    faults = []
    for code, disease in DISEASES.items():
        case = typical_patient(code)
        against = [
            f for f in disease.findings.get("against", ()) if is_present(case.findings.get(f))
        ]
        if against or not case.findings or not PACK.diagnosis.prior(code, case.age_years, case.sex):
            faults.append((code, against))
    assert faults == []


def test_each_typical_patient_has_their_disease_in_the_top_three():
    beaten = {}
    for code, disease in DISEASES.items():
        # The rarest should not beat commoner diseases on their cardinal findings alone.
        fuller = ("often",) if disease.frequency == "extremely_rare" else ()
        case = typical_patient(code, ("always", "usually", *fuller))
        ranking = PACK.diagnosis.step(case, settings=Settings(budget=0), top=3).ranking
        if code not in (leaders := [one for s in ranking for one in (s.code, *s.includes)]):
            beaten[code] = leaders
    assert beaten == {}


def test_stable_copd_is_no_emergency():
    assert PACK.urgency.assess(typical_patient("copd_stable")).level is not Level.EMERGENCY


def test_a_pregnancy_test_is_still_open_for_a_patient_sure_that_she_is_not_pregnant():
    case = PACK.complete(Case(26, "female", {"pregnant": NO, "abdominal_pain_lower": YES}))
    assert "pregnancy_test_positive" not in case.findings


@pytest.mark.parametrize("belief", [{}, {"pregnant": NO}])
def test_a_positive_test_is_as_alarming_as_a_known_pregnancy(belief):
    def level(findings):
        return PACK.urgency.assess(PACK.complete(Case(26, "female", findings))).level

    signs = [sign for sign in PACK.urgency.signs.values() if "pregnant" in sign.when.names]
    for finding in {name for sign in signs for name in sign.findings} - {"pregnant"}:
        if not VOCABULARY[finding].values:
            tested = level({**belief, "pregnancy_test_positive": YES, finding: YES})
            assert tested.rank <= level({"pregnant": YES, finding: YES}).rank, finding


def concluded(case):
    return {conclusion.code: conclusion for conclusion in RULES.conclude(case)}


@pytest.mark.parametrize(
    "rule",
    [code for code, rule in RULES.items() if rule.certainty > 0 and rule.concludes in DISEASES],
)
def test_a_typical_patient_fires_each_rule_for_their_disease(rule):
    disease = RULES[rule].concludes
    case = typical_patient(disease, ("always", "usually", "often"))
    also = {
        "breathless_with_clot_risk": {"recent_surgery": YES},
        "urine_infection_without_fever": {"fever": NO, "flank_pain": NO},
    }.get(rule, {})
    conclusion = concluded(Case(case.age_years, case.sex, {**case.findings, **also}))[disease]
    assert rule in [firing.rule.code for firing in conclusion.firings]
    assert conclusion.certainty > 0


@pytest.mark.parametrize(
    ("disease", "present", "absent"),
    [
        ("stable_angina", "chest_pain_at_rest", ""),
        ("pneumonia", "cough", "crackles tachycardia tachypnoea"),
        ("strep_throat", "sore_throat cough runny_nose", ""),
        ("appendicitis", "appendix_removed abdominal_pain_right_lower", ""),
        ("viral_gastroenteritis", "vomiting guarding", ""),
        ("irritable_bowel_syndrome", "abdominal_pain weight_loss", ""),
        ("ischaemic_stroke", "low_glucose limb_weakness", ""),
    ],
)
def test_some_rules_speak_against_a_disease(disease, present, absent):
    findings = dict.fromkeys(present.split(), YES) | dict.fromkeys(absent.split(), NO)
    assert concluded(PACK.complete(Case(50, "male", findings)))[disease].certainty < 0


def test_rules_chain_through_an_intermediate_conclusion():
    findings = dict.fromkeys(["wheeze", "breathlessness", "asthma"], YES)
    assert concluded(Case(30, findings=findings))["asthma_attack"].certainty == pytest.approx(0.64)


def test_each_rule_says_that_it_is_an_estimate():
    assert {rule.note for rule in RULES.values()} == {"model-estimated"}


def test_the_mappings_name_only_what_the_pack_has():
    ddxplus = pack_nhamcs.read_mapping("ddxplus")
    diseases = " ".join(pack_nhamcs.read_mapping("nhamcs_diagnoses")["codes"]).split()
    assert {*diseases, *ddxplus["conditions"].values()} - DISEASES.keys() == set()
    findings = {*pack_nhamcs.read_mapping("nhamcs_reasons"), *ddxplus["questions"].values()}
    assert findings - VOCABULARY.keys() == set()


@pytest.mark.parametrize(
    ("diagnosis", "diseases"),
    [
        ("N390", {"cystitis"}),
        ("N300", {"cystitis"}),
        ("N301", {"interstitial_cystitis"}),
        (
            "J459",
            {
                "asthma_attack",
                "asthma_chronic",
                "exercise_induced_bronchoconstriction",
                "occupational_asthma",
                "aspirin_exacerbated_disease",
            },
        ),
        ("R55-", {"vasovagal_syncope"}),
        ("R111", set()),
        ("R079", set()),
        ("-9", set()),
    ],
)
def test_survey_codes_stand_for_diseases(diagnosis, diseases):
    assert set(pack_nhamcs.DiagnosisCodes(DISEASES).diseases(diagnosis)) == diseases


@pytest.fixture(scope="module")
def estimated():
    return Pack.from_document(pack_counts.estimated_document())


def test_the_counted_files_are_what_the_script_builds(public_data):
    built = pack_counts.build(public_data)
    stale = [section for section, entries in built.items() if DOCUMENT[section] != entries]
    assert stale == [], "Run `python -m fitting.pack_counts`."


def test_no_counted_prior_is_below_the_floor_and_covid_keeps_its_estimate(estimated):
    estimates = pack_priors.Estimates(estimated.diagnosis)
    floors = estimates.by_band() * pack_priors.FLOOR * 0.95  # Shares are rounded to two digits.
    for code, prior in DOCUMENT["priors"].items():
        assert ([prior["female"], prior["male"]] >= floors[:, :, estimates.column[code]]).all(), (
            code
        )
    assert PACK.diagnosis.prior_source("covid_19") == "model-estimated"


def made_up_visits(disease, count, sex="female", **findings):
    case = PACK.complete(Case(AGE_BANDS[4][0], sex, findings))
    return [pack_nhamcs.Visit(2016, 1.0, case, (), (disease,))] * count


def test_counts_move_a_prior_towards_the_sex_that_was_seen(estimated):
    visits = made_up_visits("influenza", 200) + made_up_visits("acute_bronchitis", 200, "male")
    priors = pack_priors.fit_priors(visits, pack_priors.Estimates(estimated.diagnosis), "Survey")
    assert priors.keys() == {"influenza", "acute_bronchitis"}
    assert priors["influenza"]["female"][4] > 2 * priors["influenza"]["male"][4]


def test_silence_never_lowers_a_link_but_a_vital_sign_may(estimated):
    visits = made_up_visits("pneumonia", 100, tachycardia=NO, ear_pain=YES)
    visits += made_up_visits("pneumonia", 100, tachycardia=NO, cough=YES)
    estimates = pack_priors.Estimates(estimated.diagnosis)
    figures = pack_links.from_nhamcs(visits, estimates, {}, "Survey")["pneumonia"]
    assert {code: figure.probability for code, figure in figures.items()} == {
        "ear_pain": 0.5,
        "tachycardia": 0.009,
    }


def test_the_benchmark_counts_any_disease_that_the_code_may_stand_for():
    visit = pack_nhamcs.Visit(2020, 1.0, Case(), (), ("asthma_attack", "asthma_chronic"))
    outcomes = [
        nhamcs.Outcome.of(visit, ranking, 0.5)
        for ranking in (["asthma_chronic"], ["croup", "asthma_attack"], ["croup"])
    ]
    assert [(o.first, o.in_top) for o in outcomes] == [(True, True), (False, True), (False, False)]


def test_a_few_answers_never_show_as_near_certain_and_more_lift_the_limit():
    def leader(**answers):
        case = PACK.complete(Case(30, "male", answers))
        return PACK.diagnosis.step(case, settings=Settings(budget=0), top=1).ranking[0]

    few = dict.fromkeys(("big_toe_pain", "hot_joint", "previous_gout", "urate_raised"), YES)
    denied = [f.code for f in VOCABULARY.values() if f.complaint and not f.parent]
    denied = [code for code in denied if VOCABULARY[code].fits(30, "male") and "pain" not in code]
    assert 0.7 < leader(**few).probability < 0.8
    assert leader(**few, **dict.fromkeys(denied[:25], NO)).probability > 0.9


@pytest.mark.parametrize("words", ["unresponsive to salbutamol", "not responding to his inhaler"])
def test_a_wheeze_that_resists_the_reliever_is_read_as_that(words):
    assert PACK.read(f"Wheeze {words}").findings["inhaler_not_helping"] == YES
