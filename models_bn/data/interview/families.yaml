# Model-written. A disease that the pack lacks is passed over.

# Near-synonyms, which are ranked as one under the likeliest of them. Those that differ in urgency
# are never joined.
families:
  peptic_ulcer: {diseases: [peptic_ulcer, duodenal_ulcer, gastric_ulcer]}
  reflux: {diseases: [gastro_oesophageal_reflux, oesophagitis]}
  bowel_cancer: {diseases: [colorectal_cancer, rectal_cancer]}
  gallstones: {diseases: [biliary_colic, chronic_cholecystitis]}
  constipation: {diseases: [constipation_functional, faecal_impaction, drug_induced_constipation]}
  bacterial_diarrhoea: {diseases: [bacterial_gastroenteritis, travellers_diarrhoea]}
  low_back_pain: {diseases: [low_back_pain, lumbar_strain]}
  rotator_cuff: {diseases: [rotator_cuff_disease, shoulder_impingement]}
  kneecap_pain: {diseases: [patellofemoral_pain, chondromalacia_patellae]}
  migraine: {diseases: [migraine, migraine_with_aura, chronic_migraine, menstrual_migraine]}
  copd: {diseases: [copd_stable, chronic_bronchitis, emphysema]}
  contact_dermatitis:
    diseases: [contact_dermatitis, allergic_contact_dermatitis, irritant_contact_dermatitis]
  urticaria: {diseases: [urticaria, chronic_urticaria]}
  urge_incontinence: {diseases: [overactive_bladder, urge_incontinence]}
  epididymo_orchitis: {diseases: [epididymo_orchitis, orchitis]}
  epididymal_cyst: {diseases: [epididymal_cyst, spermatocele]}
  premenstrual: {diseases: [premenstrual_syndrome, premenstrual_dysphoric_disorder]}
  gum_disease: {diseases: [periodontal_disease, gingivitis]}
  depression: {diseases: [depression, seasonal_depression]}
  benign_breast_change: {diseases: [fibrocystic_breast_change, cyclical_mastalgia]}
  skin_abscess: {diseases: [skin_abscess, furuncle]}
  nephrotic_syndrome: {diseases: [nephrotic_syndrome, minimal_change_disease]}
  endometriosis: {diseases: [endometriosis, endometrioma]}
  haemorrhoids: {diseases: [haemorrhoids, thrombosed_haemorrhoid]}
  acute_kidney_injury: {diseases: [acute_kidney_injury, acute_tubular_necrosis]}
  ischaemic_stroke: {diseases: [ischaemic_stroke, lacunar_stroke]}
  transient_ischaemia: {diseases: [transient_ischaemic_attack, amaurosis_fugax]}
  guillain_barre: {diseases: [guillain_barre_syndrome, miller_fisher_syndrome]}
  asthma: {diseases: [asthma_chronic, occupational_asthma, exercise_induced_bronchoconstriction]}
  pneumonia: {diseases: [pneumonia, klebsiella_pneumonia]}
  toxic_nodules: {diseases: [toxic_nodular_goitre, toxic_adenoma]}
  cushings_syndrome: {diseases: [cushings_syndrome, steroid_induced_cushings]}
  hyperlipidaemia: {diseases: [hyperlipidaemia, familial_hypercholesterolaemia]}
  psoriasis: {diseases: [plaque_psoriasis, inverse_psoriasis]}
  skin_cyst: {diseases: [epidermoid_cyst, pilar_cyst]}
  gout: {diseases: [gout, tophaceous_gout]}
  elbow_fracture: {diseases: [elbow_fracture, radial_head_fracture]}

# Different conditions with the same first care. The interview does not go on only to part them.
treated_alike:
  upper_airway_virus:
    diseases: [common_cold, viral_pharyngitis, viral_illness, laryngitis, acute_bronchitis,
      post_infectious_cough]
  mechanical_back_pain:
    diseases: [low_back_pain, lumbar_strain, lumbar_spondylosis, sacroiliac_joint_pain,
      myofascial_pain, muscle_strain, spondylolisthesis]
  mechanical_neck_pain: {diseases: [neck_strain, torticollis, cervical_spondylosis, whiplash]}
  gastroenteritis: {diseases: [viral_gastroenteritis, food_poisoning]}
  shoulder_tendons:
    diseases: [rotator_cuff_disease, shoulder_impingement, shoulder_bursitis, biceps_tendinopathy]
  underactive_thyroid: {diseases: [hypothyroidism, hashimoto_thyroiditis]}
  bacterial_throat: {diseases: [strep_throat, tonsillitis]}
  inner_ear_virus: {diseases: [vestibular_neuritis, labyrinthitis]}
  leg_veins: {diseases: [varicose_veins_of_legs, chronic_venous_insufficiency, stasis_dermatitis]}
  eyelid_lump: {diseases: [stye, chalazion]}
  skin_infection: {diseases: [cellulitis, erysipelas]}
  hyperthyroidism: {diseases: [hyperthyroidism, graves_disease, toxic_nodular_goitre]}
  b12_deficiency: {diseases: [vitamin_b12_deficiency, pernicious_anaemia]}
  prolapse: {diseases: [pelvic_organ_prolapse, cystocele, rectocele]}
  refractive_error: {diseases: [refractive_error, myopia, hypermetropia, astigmatism]}
  newborn_jaundice: {diseases: [neonatal_jaundice, breast_milk_jaundice]}
  early_pregnancy: {diseases: [early_pregnancy, pregnancy_sickness, twin_pregnancy]}
  vocal_cord_lump: {diseases: [vocal_nodules, vocal_cord_polyp]}
  jaw_muscles: {diseases: [tmj_disorder, bruxism]}
  bruise: {diseases: [contusion, scalp_contusion]}
