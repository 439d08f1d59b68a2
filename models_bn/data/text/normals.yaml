# Regular expressions for statements that all is well, each of which denies its finding. They read
# lower-case text, and each starts with its possible first words. Model-written.
shorthand:
  <is>: '(:| is| are| was| were| has been| have been| remains?)?'
  <well>: '( (very|fairly|quite|pretty))? (well|fine|normally)'
  <clear>: '(:| is| are| was| were)?( bilaterally)? clear(?= ?[.,;\n]|$| to a| bilat| and\b)'
  <no>: '((?!\b(but|and he|and she)\b)[^.;]){0,40}?'

normals:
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
  crackles:
    - lungs|lung|chest<clear>
  wheeze:
    - lungs|lung|chest<clear>
  chest_dullness:
    - clear|resonant to (auscultation and )?percussion
  drug_allergy:
    - no history of (drug )?allergies
  heavy_alcohol:
    - no (smoking|tobacco) or drinking
    - denies|denied (any )?(tobacco|smoking)( use)?[,/] ?(etoh|alcohol)(?=[,/]| or\b)
    - alcohol|etoh( use)?[,:] (denies|denied|none)(?= ?[.;\n]|$)
  drug_use:
    - does|do not (smoke|drink)<no> n?or (use|utili[sz]e|take) (any )?(illicit|recreational|street) (drugs|substances)
