"""A made-up pack, small enough to reason about. Its figures are not clinical facts."""

from hypothesis import strategies as st

from models_bn.diagnosis import Diagnoser, Settings
from models_bn.documents import parse_document
from models_bn.findings import Case, Vocabulary

TEXT = """
findings:
  fever: {label: Fever, question: "Fever?", background: 0.05, group: hot}
  chills: {label: Chills, question: "Chills?", background: 0.05, group: hot}
  cough: {label: Cough, question: "Cough?", background: 0.05}
  runny_nose: {label: Runny nose, question: "Runny nose?", background: 0.03}
  stiff_neck: {label: Stiff neck, question: "Stiff neck?", kind: examination, background: 0.005}
  belly_pain: {label: Belly pain, question: "Belly pain?", background: 0.04}
  right_lower: {label: Right lower, question: "Low right?", parent: belly_pain, background: 0.2}
  rebound: {label: Rebound, question: "Rebound?", parent: right_lower, kind: examination}
  cramping: {label: Cramping, question: "Cramping?", parent: belly_pain, background: 0.3}
  diarrhoea: {label: Diarrhoea, question: "Diarrhoea?", background: 0.03}
  missed_period: {label: Missed period, question: "Late?", sex: female, min_age: 12, max_age: 55}
  smoker: {label: Smoker, question: "Smoker?", lasting: true, background: 0.2}
  itch: {label: Itch, question: "Itch?"}
  limp: {label: Limp, question: "Limp?"}
  duration:
    label: Duration
    question: How long?
    values: {hours: [Hours], days: [Days], weeks: [Weeks]}
diseases:
  cold:
    name: Cold
    icd10: J00
    frequency: very_common
    findings:
      always: [runny_nose]
      usually: [cough, duration=days]
      sometimes: [fever, chills]
  gastroenteritis:
    name: Gastroenteritis
    icd10: A09
    frequency: very_common
    findings:
      always: [diarrhoea]
      usually: [belly_pain, cramping]
      sometimes: [fever]
  appendicitis:
    name: Appendicitis
    icd10: K35.80
    urgency: urgent
    must_not_miss: true
    frequency: common
    peak_ages: [10, 30]
    female_share: 0.45
    findings:
      always: [belly_pain]
      usually: [right_lower, rebound]
      often: [duration=hours, duration=days]
      sometimes: [fever]
      against: [cough]
  ectopic:
    name: Ectopic pregnancy
    icd10: O00.90
    urgency: emergency
    must_not_miss: true
    sex: female
    min_age: 12
    max_age: 55
    findings:
      usually: [missed_period]
      often: [right_lower]
  meningitis:
    name: Meningitis
    icd10: G00.9
    urgency: emergency
    must_not_miss: true
    frequency: rare
    findings:
      always: [fever]
      usually: [stiff_neck, chills, duration=hours]
      often: [smoker]
"""

PLAIN = Settings(
    false_no=0.05,
    wrong_value=0.08,
    incidental=0,
    borrowed=0,
    salience=1,
    complaint_not_made=1,
    unexplained_doubt=0,
    thin_story_doubt=0,
    focus=1,
    in_order=False,
    detail_reported=1,
    background_reported=1,
    reason_for_visit=1,
    prior_weight=1,
    evidence_weight=1,
    fading=0,
    unlisted_share=0,
    danger_weight=1,
)
"""Bayes' rule with answer error and nothing else."""


def document():
    return parse_document(TEXT)


def compiled(pack=None):
    pack = pack or document()
    return Diagnoser.from_document(pack, Vocabulary.from_document(pack))


DIAGNOSER = compiled()


def patient(age=25, sex="female", **answers):
    return Case(age, sex, DIAGNOSER.vocabulary.settle(answers))


def chances(case, diagnoser=DIAGNOSER, **options):
    return {s.code: s.probability for s in diagnoser.step(case, top=99, **options).ranking}


def askable(case):
    return [
        code
        for code, finding in DIAGNOSER.vocabulary.items()
        if code not in case.findings
        and finding.fits(case.age_years, case.sex)
        and (not finding.parent or case.findings.get(finding.parent, 0) > 0)
    ]


ANSWERS = st.fixed_dictionaries(
    {},
    optional={
        code: st.sampled_from(list(finding.values or (5, -5, 3, -2)))
        for code, finding in DIAGNOSER.vocabulary.items()
    },
)
