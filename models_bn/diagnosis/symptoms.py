"""Which findings could be why a patient came.

The lists name shipped findings, so they also serve a pack that was stored before a list changed.
"""

from models_bn.diagnosis.diseases import Band, Disease
from models_bn.findings import Finding, Vocabulary

_COURSE = """
    recurrent_episodes intermittent constant worsening brief_episodes symptoms_resolved seasonal
    worse_after_improving worse_at_night worse_in_morning worse_late_in_day worse_with_movement
    worse_with_standing worse_with_sitting worse_lying_down worse_with_straining worse_in_cold
    worse_in_heat better_with_rest better_with_movement severe_pain burning_pain
    onset_within_hours fixed_lesion_recurs present_from_birth since_weaning better_with_leg_raised
"""
_SETTING = """
    pregnant pregnancy_test_positive recent_birth breastfeeding menstruating mid_cycle
    never_given_birth several_births breastfed formula_fed tampon_use douching sexually_active
    stress plays_sport repetitive_use screen_use heavy_lifting strenuous_exercise voice_overuse
    sick_contact covid_contact tuberculosis_contact attends_nursery animal_contact recent_travel
    high_risk_travel tropical_exposure long_journey swimming outdoor_exposure sun_exposure
    suspect_food unsafe_water missed_meals immobility recent_surgery recent_hospital_stay
    recent_dental_work recent_antibiotics recent_vaccination new_medicine missed_medicines
    recent_cold arrived_by_ambulance tall_thin_build recent_angiography recent_anaesthetic
    takes_supplements barefoot_on_soil handles_fish handles_game tight_footwear tight_hairstyle
    shaves_the_area steroid_cream vaping dentures nose_picking sleep_deprivation early_neglect
    previous_rheumatic_fever previous_intubation recent_urinary_procedure recent_endoscopy
    prolonged_labour outside_incentive
"""
_CIRCUMSTANCES = frozenset((_COURSE + _SETTING).split())

_REQUESTS = """
    prescription_request stitch_removal dressing_change wound_check cast_check certificate_request
    check_up blood_pressure_check vaccination_request injection_request test_request test_results
    referral_request sexual_health_check contraception_request emergency_contraception
    pregnancy_test_request antenatal_check
"""
MINOR_REASONS = frozenset(_REQUESTS.split())
"""Reasons to come that no disease causes."""

# These point to a disease as a symptom does, but do not say what is wrong today.
_CLUES = """
    recent_alcohol stopped_alcohol stopped_drugs recent_spinal_procedure recent_transfusion
    tattoo_or_piercing fresh_water_exposure water_aerosol_exposure lead_exposure allergen_exposure
    new_skin_product heat_exposure cold_exposure noise_exposure pressure_change high_altitude
    motion_exposure ate_broad_beans uv_eye_exposure cotton_bud_use recent_throat_infection
    recent_gastroenteritis recent_pregnancy_loss fertility_treatment birth_infection_risk
    bereavement psychological_trauma frequent_infections anaemia_despite_iron stepwise_decline
    eased_by_sugar eased_by_hot_showers eased_by_antacids eased_by_nsaids eased_by_antihistamines
    better_with_inhaler better_away_from_work worse_with_dairy worse_with_wheat
    worse_with_spicy_food worse_with_arms_raised worse_lying_on_it shooting_pain
    flea_or_louse_exposure thorn_prick ate_honey pressure_on_limb pinhole_improves dextrocardia
"""
_NOT_COMPLAINTS = _CIRCUMSTANCES | frozenset(_CLUES.split())

# These are reasons to come, though they are tests, circumstances or details of a circumstance.
_EVENTS = """
    covid_contact antigen_positive pcr_positive tuberculosis_contact unprotected_sex cat_scratch
    labour waters_broken reduced_fetal_movements cord_prolapse rigid_uterus abnormal_fetal_heart
    placenta_not_delivered
"""
_ALSO_COMPLAINTS = frozenset(_EVENTS.split())


def is_symptom(finding: Finding) -> bool:
    """Tell a symptom from a detail, a lasting condition, a request or an illness's course."""
    is_detail = finding.values or finding.parent
    is_other = finding.code in _CIRCUMSTANCES or finding.code in MINOR_REASONS
    return not (is_detail or finding.lasting or is_other)


def is_presenting_complaint(code: str, vocabulary: Vocabulary) -> bool:
    """Return whether a reported yes to this finding can be why the patient came.

    Symptoms, signs, injuries, their details and minor reasons can. History, medicines, risks,
    circumstances, the course of an illness, tests and vital signs cannot, nor can an unknown code.
    """
    finding = vocabulary.get(code)
    if finding is None or finding.lasting:
        return False
    if code in _ALSO_COMPLAINTS:
        return True
    if code in _NOT_COMPLAINTS:
        return False
    if finding.complaint:
        return True
    if finding.parent:
        return is_presenting_complaint(finding.parent, vocabulary)
    return not (finding.values or finding.measured or finding.kind == "test")


def main_complaints(disease: Disease, vocabulary: Vocabulary) -> list[str]:
    """Return the symptoms that a disease's name implies, as "migraine" does a headache."""
    main: tuple[Band, ...] = ("always", "usually")
    # A follow-up's band holds only among those who have its parent.
    minor = {code for band, codes in disease.findings.items() if band not in main for code in codes}
    for band in main:
        reported = (
            code
            for code in disease.findings.get(band, ())
            if is_presenting_complaint(code, vocabulary)
            and vocabulary[code].kind == "history"
            and minor.isdisjoint(vocabulary.ancestors(code))
        )
        if complaints := list(reported):
            return complaints
    return []
