# Model-labelled findings for 40 sections of MTS-Dialog (Ben Abacha et al. 2023, CC BY 4.0), by
# zero-based line of notes/mts_dialog_sections.jsonl. They were drawn at random, kept from those who
# wrote the reader, and labelled before it saw them, with each section's title in view.
129: ""
134: animal_bite animal_contact leg_injury wound_puncture wound_deep recent_vaccination duration=hours
187: cancer chemotherapy numbness_arm -numbness_both_feet -worsening -burning_pain
192: family_history_prostate_cancer family_history_skin_cancer
199: ""
201: smoker -heavy_alcohol
214: frequent_infections recurrent_episodes -chronic_lung_disease urinary_catheter urinary_retention -diabetes weight_loss appendix_removed
216: ""
219: skin_ulcer_foot
220: drug_allergy
254: -drug_use -heavy_alcohol -smoker
257: knee_pain severe_pain worse_with_movement duration=months
259: duration=months neck_pain neck_stiffness shoulder_pain joint_stiffness worsening numbness_thumb_side arm_pain numbness_leg tailbone_pain worse_at_night insomnia -visual_disturbance -urinary_incontinence -faecal_incontinence lhermitte shooting_pain -neck_injury -back_injury -head_injury nsaids -eased_by_nsaids
275: family_history_tremor family_history_hypertension family_history_autoimmune
286: vomiting intermittent opioids constipation acne_spots -breathlessness -chest_pain -coughing_blood -headache -joint_pain rash_at_contact_site leg_pain -arm_pain
323: unsteadiness duration=months onset=gradual worsening slow_movement recurrent_falls fragility_fracture -shuffling_gait -urinary_frequency -urinary_urgency -urinary_incontinence -faecal_incontinence -headache -losing_daily_skills slowed_down aphasia -fainting -vertigo
355: ex_smoker -smoker -heavy_alcohol -drug_use
365: ""
398: ""
492: back_pain_lower duration=days worsening sciatica_both_legs limb_weakness_both_legs numbness_leg nsaids fall -xray_fracture
502: family_history_breast_cancer family_history_mental_illness family_history_glaucoma
525: smoker cannabis_use -heavy_alcohol
538: knee_pain duration=years worsening
542: -heavy_alcohol -smoker sex_between_men -injects_drugs
557: headache
573: headache
637: fever
693: ex_smoker -smoker -heavy_alcohol -drug_use
730: family_history_diabetes
745: -drug_allergy
747: brain_shunt previous_depression headache_severe headache_frontal headache_upright onset=sudden constant worse_with_straining worse_with_standing -worse_lying_down worse_at_night insomnia nsaids -eased_by_nsaids tinnitus malaise -nausea blurred_vision
764: ankle_pain leg_injury fall high_risk_mechanism deformity xray_fracture suspected_fracture -open_fracture -wound -numbness -weak_foot_pulses
810: diabetes previous_stroke
840: ""
874: drug_allergy
897: family_history_heart_disease
898: foot_pain -injury worse_with_movement back_pain prescription_request
961: stress
985: -previous_abdominal_surgery
997: -barrel_chest -chest_deformity -spinal_curve
