# Vital signs and signs of a failing circulation.
# Background rates and measured limits are model-estimated. A follow-up's rate is given its parent.
findings:
  hypothermia:
    {label: Hypothermia, question: "Is the temperature 35 °C or less?", kind: examination,
     background: 0.002, measured: "temperature_c <= 35",
     synonyms: [hypothermic, low body temperature, low temperature]}
  tachycardia:
    {label: Fast pulse, question: "Is the pulse fast for the age?", kind: examination,
     background: 0.12,
     measured: "(age_years < 1 and pulse_bpm > 160) or (age_years >= 1 and age_years < 5 and pulse_bpm > 140) or (age_years >= 5 and age_years < 12 and pulse_bpm > 120) or (age_years >= 12 and pulse_bpm > 100)",
     group: acutely_unwell,
     synonyms: [tachycardia, tachycardic, rapid pulse, raised heart rate, elevated heart rate,
       fast heart rate]}
  tachycardia_extreme:
    {label: Very fast pulse, question: "Is the pulse very fast (over 150 in an adult)?",
     kind: examination, parent: tachycardia, background: 0.03,
     measured: "(age_years < 1 and pulse_bpm > 220)
       or (age_years >= 1 and age_years < 12 and pulse_bpm > 180)
       or (age_years >= 12 and pulse_bpm > 150)",
     synonyms: [extreme tachycardia, marked tachycardia, rapid ventricular response, RVR]}
  bradycardia:
    {label: Slow pulse, question: "Is the pulse slow for the age?", kind: examination,
     background: 0.012,
     measured: "(age_years < 1 and pulse_bpm < 90)
       or (age_years >= 1 and age_years < 5 and pulse_bpm < 75)
       or (age_years >= 5 and age_years < 12 and pulse_bpm < 60)
       or (age_years >= 12 and pulse_bpm < 50)",
     synonyms: [bradycardia, bradycardic, slow heart rate, slow heartbeat]}
  tachypnoea:
    {label: Fast breathing, question: "Is the breathing fast for the age?", kind: examination,
     background: 0.06,
     measured: "(age_years < 0.17 and respiratory_rate > 59) or (age_years >= 0.17 and age_years < 1 and respiratory_rate > 49) or (age_years >= 1 and age_years < 5 and respiratory_rate > 39) or (age_years >= 5 and age_years < 12 and respiratory_rate > 29) or (age_years >= 12 and respiratory_rate > 20)",
     group: acutely_unwell,
     synonyms: [tachypnoea, tachypnea, tachypneic, tachypnoeic, rapid breathing, breathing fast,
       hyperventilating, hyperventilation, increased respiratory rate]}
  slow_breathing:
    {label: Slow breathing, question: "Is the breathing slow or shallow?", kind: examination,
     background: 0.002,
     measured: "(age_years < 1 and respiratory_rate < 20)
       or (age_years >= 1 and age_years < 5 and respiratory_rate < 16)
       or (age_years >= 5 and age_years < 12 and respiratory_rate < 12)
       or (age_years >= 12 and respiratory_rate < 10)",
     synonyms: [bradypnoea, bradypnea, respiratory depression, shallow breathing, hypoventilation]}
  hypotension:
    {label: Low blood pressure, question: "Is the blood pressure low for the age?",
     kind: examination, background: 0.015,
     measured: "(age_years < 0.08 and systolic_mmhg < 60)
       or (age_years >= 0.08 and age_years < 1 and systolic_mmhg < 70)
       or (age_years >= 1 and age_years < 5 and systolic_mmhg < 75)
       or (age_years >= 5 and age_years < 12 and systolic_mmhg < 80)
       or (age_years >= 12 and systolic_mmhg < 91)",
     synonyms: [hypotension, hypotensive, low BP, in shock, haemodynamically unstable,
       hemodynamically unstable]}
  high_blood_pressure_reading:
    {label: Raised blood pressure, question: "Is the blood pressure 140/90 or more?",
     kind: examination, background: 0.25, measured: "systolic_mmhg >= 140 or diastolic_mmhg >= 90",
     synonyms: [elevated blood pressure, elevated BP, raised BP,
       blood pressure was high]}
  very_high_blood_pressure:
    {label: Very high blood pressure, question: "Is the blood pressure 180/120 or more?",
     kind: examination, parent: high_blood_pressure_reading, background: 0.07,
     measured: "systolic_mmhg >= 180 or diastolic_mmhg >= 120",
     synonyms: [severe hypertension, hypertensive crisis, markedly elevated blood pressure]}
  low_oxygen:
    {label: Low oxygen saturation, question: "Is the oxygen saturation under 94%?",
     kind: examination, background: 0.03, measured: "spo2_percent < 94",
     synonyms: [hypoxia, hypoxic, hypoxaemia, hypoxemia, desaturation, low sats, low oxygen,
       oxygen dropped]}
  low_glucose:
    {label: Low blood glucose, question: "Is the blood glucose under 4 mmol/L?", kind: test,
     background: 0.004, cost: 2, measured: "glucose_mmol_l < 4",
     synonyms: [hypoglycaemia, hypoglycemia, hypoglycaemic, hypoglycemic, low blood sugar]}
  high_glucose:
    {label: High blood glucose, question: "Is the blood glucose 11.1 mmol/L or more?", kind: test,
     background: 0.04, cost: 2, measured: "glucose_mmol_l >= 11.1",
     synonyms: [hyperglycaemia, hyperglycemia, high blood sugar, raised glucose, elevated glucose,
       high sugar]}
  very_high_glucose:
    {label: Very high blood glucose, question: "Is the blood glucose 25 mmol/L or more?",
     kind: test, parent: high_glucose, background: 0.05, cost: 2, measured: "glucose_mmol_l >= 25",
     synonyms: [severe hyperglycaemia, severe hyperglycemia, meter reads HI, glucose reads HI,
       glucometer HI]}
  reduced_consciousness:
    {label: Reduced consciousness, question: "Is the patient drowsy or hard to wake?",
     kind: examination, background: 0.012,
     measured: consciousness == voice or consciousness == pain or consciousness == unresponsive,
     synonyms: [drowsy, drowsiness, lethargic, obtunded, stupor, somnolent, hard to wake,
       decreased level of consciousness, reduced GCS, difficult to rouse,
       altered level of consciousness, very sleepy, difficulty waking, barely rousable,
       getting sleepy, less responsive, semi-conscious, unarousable, hard to arouse,
       difficult to arouse, hard to rouse, barely responsive, hardly responsive, semiconscious,
       ALOC, decreased LOC, altered LOC, reduced LOC, low GCS, stuporous, barely awake,
       barely conscious, in and out of consciousness, more sleepy than usual, sleepier than usual,
       increasingly sleepy, minimally responsive, lethargy on arrival, arousable to voice,
       cannot keep awake, unable to stay awake, hard to keep awake, slow to respond, groggy,
       difficult to awaken, difficult to wake]}
  unresponsive:
    {label: Unresponsive, question: "Is the patient unresponsive?", kind: examination,
     parent: reduced_consciousness, background: 0.15, measured: consciousness == unresponsive,
     synonyms: [unconscious, coma, comatose, unrousable, will not wake up, not responding,
       not waking up, cannot be woken, cannot be roused, found down, found collapsed, cannot wake,
       unable to wake, unable to rouse, unresp, nonresponsive, intubated, out cold,
       responsive to painful stimuli, no response to pain, withdraws to pain, sternal rub,
       could not wake him, could not wake her, decerebrate, decorticate, limp and unresponsive,
       not arousable, nonarousable]}
  cardiac_arrest:
    {label: Cardiac arrest, question: "Has the heart or breathing stopped?", kind: examination,
     background: 0.0003,
     synonyms: [CPR in progress, cardiopulmonary arrest, respiratory arrest, asystole, no pulse,
       agonal breathing, pulseless, no heartbeat, bystander CPR, CPR started, CPR given, ROSC,
       OHCA, code blue, post arrest, VF arrest, PEA arrest, lifeless, being bagged,
       chest compressions, full arrest, ventricular fibrillation, v-fib, defibrillated,
       without a pulse, apneic on arrival, traumatic arrest]}
  slow_capillary_refill:
    {label: Slow capillary refill, question: "Is the capillary refill over three seconds?",
     kind: examination, group: poor_perfusion, background: 0.006,
     synonyms: [delayed capillary refill, prolonged capillary refill, prolonged CRT,
       poor perfusion, poorly perfused, delayed cap refill, slow cap refill,
       sluggish capillary refill]}
  cold_extremities:
    {label: Cold hands and feet, question: "Are the hands and feet cold?", kind: examination,
     group: poor_perfusion, background: 0.012,
     synonyms: [cold extremities, cool extremities, cool peripheries, cold peripheries,
       peripherally shut down, poor circulation, hands are icy, cool skin]}
  mottled_skin:
    {label: Mottled skin, question: "Is the skin mottled or grey?", kind: examination,
     group: poor_perfusion, background: 0.003,
     synonyms: [mottled, mottling, grey skin, ashen grey, gray and clammy]}
  weak_pulse:
    {label: Weak pulse, question: "Is the pulse weak or thready?", kind: examination,
     background: 0.004,
     synonyms: [thready pulse, faint pulse, feeble pulse, low-volume pulse]}
  cyanosis:
    {label: Cyanosis, question: "Are the lips or tongue blue?", kind: examination,
     background: 0.003,
     synonyms: [cyanosed, cyanotic, blue lips, turning blue, dusky, blue fingertips,
       skin looks bluish in colour, blue around the mouth, blue nails, lips turned purple,
       lips turned grey, tongue turned blue, tongue is purple, tongue is grey, bluish skin,
       bluish tinge, went blue, turned blue, turns blue, going blue, gone blue]}
  postural_hypotension:
    {label: Blood pressure falls on standing, question: "Does the blood pressure fall on standing?",
     kind: examination, background: 0.012,
     synonyms: [postural hypotension, orthostatic hypotension, postural drop,
       positive orthostatics]}
  postural_tachycardia:
    {label: Pulse rises on standing, question: "Does the pulse rise by 30 or more on standing?",
     kind: examination, background: 0.005,
     synonyms: [postural tachycardia, orthostatic tachycardia, heart races on standing]}
  heavy_bleeding:
    {label: Heavy bleeding, question: "Is there heavy bleeding now?", kind: history,
     background: 0.003,
     synonyms: [haemorrhage, hemorrhage, profuse bleeding, uncontrolled bleeding, bleeding heavily,
       spurting blood, massive bleeding, arterial bleed, pulsatile bleeding, gushing blood,
       pouring blood, tourniquet applied, tourniquet on, exsanguinating, bleeding out,
       uncontrollable bleeding, bleeding not controlled, soaking through dressings,
       soaked through towels, fistula bleeding, massive haemoptysis, large haemoptysis,
       blood spurting, blood pumping out, bleeding profusely, cannot stop the bleeding,
       large blood loss, soaked in blood]}
