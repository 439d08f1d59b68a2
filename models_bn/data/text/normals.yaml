# Regular expressions for statements that all is well, each of which denies its findings. They read
# lower-case text, and each starts with its possible first words. Model-written.
shorthand:
  <is>: '(:| is| are| was| were| has been| have been| remains?)?'
  <well>: '( (very|fairly|quite|pretty))? (well|fine|normally)'
  <clear>: '(:| is| are| was| were)?( bilaterally)? clear(?= ?[.,;\n]|$| to a| bilat| and\b)'
  <normal>: '(:| is| are| was| were| came back| appears?| remains?)?( all| both| grossly| essentially| entirely| completely| otherwise)? (normal|unremarkable|wnl|within normal limits|nad)(?= ?[.,;\n)]|$| (and|in all|throughout|bilat\w*|for age)\b)'
  <negative>: '(:| is| are| was| were| came back)?( all| both| grossly| essentially| completely)? (normal|unremarkable|negative|neg|clear|wnl|within normal limits|nad)(?= ?[.,;\n)]|$| and\b)'
  <intact>: '(:| is| are| was| were| appears?| remains?)?( grossly| fully)? (intact|normal|preserved)(?= ?[.,;\n)]|$| (and|to|by|in all|throughout|bilat\w*)\b)'
  <end>: '(?= ?[.,;\n)]|$| (and|with|throughout|bilat\w*|in all)\b)'
  <no>: '((?!\b(but|and he|and she)\b)[^.;]){0,40}?'

normals:
  faecal_incontinence urinary_incontinence urinary_retention:
    - no|denies|denied|without (any )?(new )?(bowel ?(or|and|/) ?bladder|bladder ?(or|and|/) ?bowel) (difficult(y|ies)|dysfunction|disturbances?)(?![^.;\n]{0,40}\b(until|till|except|but|apart|other than)\b)
  insomnia:
    - sleeping|sleeps<well>
    - sleep<is> (good|normal|fine)
  appetite_loss:
    - eating|eats( and drinking)?<well>
    - appetite<is> (good|normal|fine)
    - good|normal appetite
  fatigue:
    - good|normal energy
  weak_stream:
    - good|normal|strong (urinary |urine )?stream
  irregular_periods:
    - menses|periods<is> regular
    - regular (menses|periods)
  cervix_open:
    - cervix|os<is> (long and )?closed
    - closed (cervical os|cervix|os)
  crackles wheeze:
    - lungs|lung|chest( fields| sounds)?<clear>
    - clear (lung fields|lungs|chest|breath sounds)( bilaterally)?<end>
    - breath sounds<clear>
    - normal|vesicular (vesicular )?breath sounds<end>
    - cta (bilaterally|b/l)
  reduced_breath_sounds:
    - good|equal|normal (bilateral )?air (entry|movement)<end>
  chest_dullness:
    - clear|resonant to (auscultation and )?percussion
    - percussion( note)?<is> (resonant|normal resonance)
  drug_allergy:
    - no history of (drug )?allergies
  heavy_alcohol:
    - no (smoking|tobacco) or drinking
    - denies|denied (any )?(tobacco|smoking)( use)?[,/] ?(etoh|alcohol)(?=[,/]| or\b)
    - alcohol|etoh( use)?[,:] (denies|denied|none)(?= ?[.;\n]|$)
  drug_use:
    - does|do not (smoke|drink)<no> n?or (use|utili[sz]e|take) (any )?(illicit|recreational|street) (drugs|substances)
  incomplete_emptying:
    - emptying|empties( (his|her|my|the) bladder)? (well|ok|okay|completely|fully)
    - completely|fully empt(ies|ying) (his|her|my|the) bladder
  # Examination
  irregular_pulse:
    - regular (rate and )?rhythm
    - rhythm<is> regular
    - rrr<end>
  heart_murmur:
    - heart sounds<normal>
    - normal heart sounds<end>
  raised_jvp:
    - jvp<normal>
  weak_foot_pulses:
    - pedal|distal|peripheral|foot pulses<is> (intact|present|palpable|normal|2\+)<end>
  abdominal_tenderness:
    - abdomen|abdo|abd<is> (benign|snt)
  enlarged_liver enlarged_spleen:
    - no (hepatosplenomegaly|hepato-splenomegaly|organomegaly|hsm)
  bowel_sounds_reduced:
    - normoactive|active bowel sounds
    - bowel sounds<is> (present|active|normoactive)<end>
  confusion:
    - alert,? (and |& )?orient(at)?ed( (x|times) ?(3|4|three|four)| to (person|time), place,? (and )?(time|person))?(?= ?[.;\n]|$|, and situation)
    - fully orient(at)?ed
  pupils_unequal pupil_fixed:
    - perrla|perrl|pearl|perla<end>
    - pupils<is> equal,? (round,? )?(and )?reactive( to light)?
  limb_weakness:
    - strength|power<is> 5/5(?= ?[.;\n]|$| (throughout|in all|bilaterally))
    - 5/5 (strength|power)(?= ?[.;\n]|$| (throughout|in all|bilaterally))
  numbness:
    - sensation<intact>
    - normal|intact sensation<end>
    - normal (power|strength|tone) and sensation<end>
  unsteadiness:
    - gait<is> (normal|steady)<end>
    - normal|steady gait<end>
  speech_difficulty:
    - speech<is> (normal|clear|fluent)<end>
    - normal|clear|fluent speech<end>
  limited_movement:
    - full (range of (motion|movement)|rom)<end>
  red_throat:
    - throat|oropharynx|pharynx<is> (clear|normal)<end>
  eardrum_red:
    - tms|eardrums<is> (clear|normal)<end>
    - tympanic membranes<is> (clear|normal)<end>
  goitre:
    - thyroid<normal>
    - normal thyroid<end>
  dehydration:
    - moist mucous membranes
    - mucous membranes<is> moist
    - well[ -]hydrated
  # Tests. An early CT often misses an infarct, so it denies none.
  ? >-
    ecg_ischaemia ecg_widespread_st_elevation ecg_atrial_fibrillation ecg_narrow_tachycardia
    ecg_broad_tachycardia ecg_heart_block ecg_long_qt ecg_pre_excitation
  :
    - ecg|ekg|electrocardiogram<normal>
    - normal (12[ -]lead )?(ecg|ekg|electrocardiogram)<end>
  scan_brain_bleed scan_brain_mass:
    - ct|mri( scan)?( of the)? (head|brain)<negative>
    - head|brain (ct|mri)( scan)?<negative>
    - normal|negative (ct (head|brain)|(head|brain) ct)<end>
  xray_consolidation xray_diffuse_shadowing xray_pulmonary_oedema xray_effusion xray_pneumothorax xray_lung_mass:
    - cxr<negative>
    - chest (x-? ?ray|radiograph|film)<negative>
    - normal|clear (cxr|chest x-? ?ray)<end>
  scan_lung_clot:
    - ctpa<negative>
  urine_leucocytes urine_nitrites urine_blood urine_protein:
    - urinalysis|ua|dipstick<negative>
    - urine dip(stick)?<negative>
    - normal|negative|clear (urinalysis|urine dip(stick)?)<end>
  anaemia high_white_count low_white_count low_platelets:
    - cbc|fbc<normal>
    - full|complete blood count<normal>
    - normal (cbc|fbc)<end>
  transaminases_raised alkaline_phosphatase_raised bilirubin_raised:
    - lfts|lft<normal>
    - liver (function tests|enzymes)<normal>
    - normal (lfts|liver function tests)<end>
  creatinine_raised:
    - renal|kidney function<normal>
    - normal (renal|kidney) function<end>
  tsh_high tsh_low:
    - tfts|tsh<normal>
    - thyroid function( tests)?<normal>
  troponin_raised:
    - cardiac enzymes?( profile)?<negative>
