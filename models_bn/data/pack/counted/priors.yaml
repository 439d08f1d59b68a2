# Built by `python -m fitting.pack_counts`, which gives the method.
priors:
  iron_deficiency_anaemia:
    female: [0.0025, 0.0025, 0.0027, 0.0026, 0.0026, 0.0034, 0.004, 0.0032]
    male: [0.00088, 0.00091, 0.00083, 0.00083, 0.00083, 0.00083, 0.00083, 0.00087]
    source: NHAMCS 2016-19, 34 visits, shrunk towards a model-estimated prior
  sickle_cell_crisis:
    female: [0.0013, 0.0012, 0.0013, 0.0017, 0.0026, 0.0013, 0.00022, 4.3e-05]
    male: [0.0012, 0.0013, 0.0024, 0.0027, 0.0021, 0.001, 0.00019, 4.3e-05]
    source: NHAMCS 2016-19, 105 visits, shrunk towards a model-estimated prior
  anaphylaxis:
    female: [0.00075, 0.00074, 0.00083, 0.0012, 0.0011, 0.00091, 0.00064, 0.00062]
    male: [0.00081, 0.00079, 0.00085, 0.00096, 0.00074, 0.00054, 0.00057, 0.00066]
    source: NHAMCS 2016-19, 40 visits, shrunk towards a model-estimated prior
  food_allergy_reaction:
    female: [0.0013, 0.0014, 0.0013, 0.0014, 0.0013, 0.00014, 1.8e-05, 1.4e-05]
    male: [0.0012, 0.0013, 0.0015, 0.0011, 0.00067, 0.00011, 1.7e-05, 1.4e-05]
    source: NHAMCS 2016-19, 27 visits, shrunk towards a model-estimated prior
  sickle_cell_anaemia:
    female: [0.00025, 0.00023, 0.00025, 0.00034, 0.00023, 1.7e-05, 3.1e-06, 2.9e-06]
    male: [0.00024, 0.00022, 0.00024, 0.00031, 0.00015, 1.4e-05, 3.1e-06, 2.9e-06]
    source: NHAMCS 2016-19, 23 visits, shrunk towards a model-estimated prior
  cyclical_mastalgia:
    female: [4.6e-06, 1.3e-05, 0.00022, 0.0004, 0.0004, 0.00032, 0.00012, 3.0e-05]
    male: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    source: NHAMCS 2016-19, 27 visits, shrunk towards a model-estimated prior
  common_cold:
    female: [0.13, 0.088, 0.05, 0.027, 0.027, 0.019, 0.0076, 0.0028]
    male: [0.11, 0.071, 0.038, 0.021, 0.015, 0.011, 0.0049, 0.0028]
    source: NHAMCS 2016-19, 1552 visits, shrunk towards a model-estimated prior
  viral_pharyngitis:
    female: [0.013, 0.032, 0.049, 0.039, 0.029, 0.015, 0.0031, 0.00068]
    male: [0.012, 0.029, 0.038, 0.028, 0.018, 0.0086, 0.0023, 0.00087]
    source: NHAMCS 2016-19, 763 visits, shrunk towards a model-estimated prior
  strep_throat:
    female: [0.0043, 0.014, 0.018, 0.013, 0.0074, 0.0012, 0.00021, 0.00013]
    male: [0.0036, 0.011, 0.017, 0.0085, 0.0043, 0.00077, 0.00016, 0.00012]
    source: NHAMCS 2016-19, 380 visits, shrunk towards a model-estimated prior
  tonsillitis:
    female: [0.0029, 0.0053, 0.0056, 0.0071, 0.0051, 0.0013, 0.00023, 7.5e-05]
    male: [0.0029, 0.0058, 0.0061, 0.0066, 0.0041, 0.00096, 0.00013, 6.3e-05]
    source: NHAMCS 2016-19, 113 visits, shrunk towards a model-estimated prior
  peritonsillar_abscess:
    female: [2.9e-05, 0.0002, 0.00084, 0.0013, 0.0013, 0.00066, 0.00013, 2.7e-05]
    male: [2.9e-05, 0.0002, 0.00084, 0.0014, 0.0014, 0.00062, 0.00013, 2.7e-05]
    source: NHAMCS 2016-19, 29 visits, shrunk towards a model-estimated prior
  croup:
    female: [0.029, 0.039, 0.011, 0.0028, 0.0, 0.0, 0.0, 0.0]
    male: [0.035, 0.038, 0.018, 0.0053, 0.0, 0.0, 0.0, 0.0]
    source: NHAMCS 2016-19, 241 visits, shrunk towards a model-estimated prior
  laryngitis:
    female: [9.9e-06, 4.9e-05, 0.00047, 0.00086, 0.00095, 0.00076, 0.00075, 0.00026]
    male: [1.0e-05, 4.9e-05, 0.00041, 0.00064, 0.00063, 0.00087, 0.00059, 0.00025]
    source: NHAMCS 2016-19, 23 visits, shrunk towards a model-estimated prior
  acute_sinusitis:
    female: [0.00022, 0.0014, 0.0063, 0.0081, 0.0085, 0.0072, 0.0054, 0.0019]
    male: [0.00022, 0.0015, 0.004, 0.0055, 0.005, 0.0028, 0.0022, 0.002]
    source: NHAMCS 2016-19, 294 visits, shrunk towards a model-estimated prior
  chronic_sinusitis:
    female: [9.7e-06, 3.3e-05, 0.00041, 0.0011, 0.0011, 0.00098, 0.00074, 0.00036]
    male: [9.8e-06, 3.3e-05, 0.00036, 0.00083, 0.00089, 0.00071, 0.00063, 0.00038]
    source: NHAMCS 2016-19, 29 visits, shrunk towards a model-estimated prior
  allergic_rhinitis:
    female: [0.00082, 0.0033, 0.0033, 0.0027, 0.0027, 0.0027, 0.00079, 0.00018]
    male: [0.00081, 0.0035, 0.0042, 0.0026, 0.0029, 0.0023, 0.001, 0.00018]
    source: NHAMCS 2016-19, 73 visits, shrunk towards a model-estimated prior
  epistaxis:
    female: [0.0015, 0.0018, 0.0018, 0.00099, 0.001, 0.0025, 0.0033, 0.0038]
    male: [0.0016, 0.0024, 0.0026, 0.0024, 0.0012, 0.0018, 0.0018, 0.002]
    source: NHAMCS 2016-19, 233 visits, shrunk towards a model-estimated prior
  foreign_body_nose:
    female: [0.0054, 0.0093, 0.0031, 0.00054, 7.7e-05, 4.8e-05, 4.5e-05, 4.4e-05]
    male: [0.0033, 0.0043, 0.0021, 0.00054, 7.4e-05, 4.3e-05, 4.4e-05, 4.4e-05]
    source: NHAMCS 2016-19, 49 visits, shrunk towards a model-estimated prior
  foreign_body_ear:
    female: [0.00092, 0.0012, 0.0019, 0.0011, 0.00014, 2.7e-05, 2.0e-05, 2.0e-05]
    male: [0.00086, 0.0011, 0.0018, 0.00069, 0.00014, 2.2e-05, 1.8e-05, 1.7e-05]
    source: NHAMCS 2016-19, 49 visits, shrunk towards a model-estimated prior
  acute_otitis_media:
    female: [0.089, 0.1, 0.063, 0.016, 0.0048, 0.0034, 0.0016, 0.0013]
    male: [0.11, 0.11, 0.065, 0.013, 0.0022, 0.0015, 0.0012, 0.00099]
    source: NHAMCS 2016-19, 830 visits, shrunk towards a model-estimated prior
  otitis_media_with_effusion:
    female: [0.0046, 0.0044, 0.0032, 0.0012, 0.00015, 4.7e-05, 4.1e-05, 4.0e-05]
    male: [0.0044, 0.0037, 0.0025, 0.001, 0.00013, 4.0e-05, 3.9e-05, 4.0e-05]
    source: NHAMCS 2016-19, 56 visits, shrunk towards a model-estimated prior
  otitis_externa:
    female: [0.0012, 0.0039, 0.0065, 0.0053, 0.0049, 0.0034, 0.0024, 0.00074]
    male: [0.0013, 0.0047, 0.0072, 0.0039, 0.003, 0.0021, 0.0015, 0.00069]
    source: NHAMCS 2016-19, 153 visits, shrunk towards a model-estimated prior
  perforated_eardrum:
    female: [0.00025, 0.0003, 0.00025, 0.00022, 0.00022, 0.00019, 0.0002, 0.00021]
    male: [0.00022, 0.00022, 0.00023, 0.00032, 0.00026, 0.00021, 0.00021, 0.00021]
    source: NHAMCS 2016-19, 21 visits, shrunk towards a model-estimated prior
  impacted_ear_wax:
    female: [0.0022, 0.0028, 0.0022, 0.0023, 0.0023, 0.0017, 0.0017, 0.0017]
    male: [0.0021, 0.0028, 0.0028, 0.0019, 0.0022, 0.0027, 0.0022, 0.0018]
    source: NHAMCS 2016-19, 63 visits, shrunk towards a model-estimated prior
  bppv:
    female: [4.9e-05, 4.9e-05, 6.5e-05, 0.00044, 0.003, 0.0058, 0.0066, 0.0042]
    male: [2.3e-05, 2.3e-05, 3.1e-05, 0.00021, 0.0013, 0.0024, 0.0024, 0.002]
    source: NHAMCS 2016-19, 59 visits, shrunk towards a model-estimated prior
  dental_caries:
    female: [0.001, 0.0025, 0.004, 0.0078, 0.01, 0.0063, 0.0024, 0.00091]
    male: [0.0011, 0.0032, 0.0055, 0.0089, 0.01, 0.0067, 0.0024, 0.00097]
    source: NHAMCS 2016-19, 361 visits, shrunk towards a model-estimated prior
  dental_abscess:
    female: [0.00012, 0.00077, 0.0051, 0.0096, 0.012, 0.0072, 0.0032, 0.0011]
    male: [0.00013, 0.00078, 0.0041, 0.0078, 0.011, 0.0075, 0.0028, 0.001]
    source: NHAMCS 2016-19, 439 visits, shrunk towards a model-estimated prior
  tmj_disorder:
    female: [1.5e-05, 7.3e-05, 0.00064, 0.0014, 0.0019, 0.0011, 0.00043, 0.00012]
    male: [5.2e-06, 2.5e-05, 0.00021, 0.00038, 0.00038, 0.00033, 0.00015, 4.0e-05]
    source: NHAMCS 2016-19, 23 visits, shrunk towards a model-estimated prior
  aphthous_ulcers:
    female: [9.4e-05, 0.00044, 0.0008, 0.00093, 0.00097, 0.00045, 9.3e-05, 2.0e-05]
    male: [9.5e-05, 0.0005, 0.001, 0.00084, 0.00075, 0.00042, 9.3e-05, 2.0e-05]
    source: NHAMCS 2016-19, 25 visits, shrunk towards a model-estimated prior
  oral_thrush:
    female: [0.00083, 0.00059, 0.00051, 0.00051, 0.00047, 0.0005, 0.00055, 0.00052]
    male: [0.0011, 0.00085, 0.00058, 0.0005, 0.00046, 0.00045, 0.00048, 0.00053]
    source: NHAMCS 2016-19, 21 visits, shrunk towards a model-estimated prior
  bacterial_sialadenitis:
    female: [4.8e-06, 4.9e-06, 5.1e-06, 1.3e-05, 0.00019, 0.0005, 0.00043, 0.00041]
    male: [4.9e-06, 4.9e-06, 4.9e-06, 1.3e-05, 0.00017, 0.00033, 0.00035, 0.00043]
    source: NHAMCS 2016-19, 22 visits, shrunk towards a model-estimated prior
  viral_conjunctivitis:
    female: [0.0033, 0.0042, 0.0035, 0.0029, 0.0031, 0.0034, 0.0015, 0.00036]
    male: [0.0039, 0.0061, 0.0056, 0.0042, 0.0025, 0.0023, 0.0011, 0.00039]
    source: NHAMCS 2016-19, 114 visits, shrunk towards a model-estimated prior
  bacterial_conjunctivitis:
    female: [0.0083, 0.0065, 0.0055, 0.0042, 0.0038, 0.0019, 0.00032, 8.2e-05]
    male: [0.0087, 0.009, 0.0084, 0.0057, 0.0046, 0.002, 0.00029, 7.9e-05]
    source: NHAMCS 2016-19, 164 visits, shrunk towards a model-estimated prior
  allergic_conjunctivitis:
    female: [0.00031, 0.0012, 0.0013, 0.0011, 0.0012, 0.00097, 0.00029, 6.0e-05]
    male: [0.0003, 0.0012, 0.0018, 0.0012, 0.00098, 0.00085, 0.00026, 5.8e-05]
    source: NHAMCS 2016-19, 54 visits, shrunk towards a model-estimated prior
  stye:
    female: [0.00071, 0.00073, 0.00077, 0.00079, 0.00079, 0.00083, 0.0007, 0.00065]
    male: [0.00075, 0.00091, 0.00097, 0.00076, 0.0007, 0.00065, 0.00059, 0.00063]
    source: NHAMCS 2016-19, 41 visits, shrunk towards a model-estimated prior
  subconjunctival_haemorrhage:
    female: [1.3e-05, 1.4e-05, 6.9e-05, 0.00047, 0.0009, 0.0013, 0.0013, 0.0012]
    male: [1.3e-05, 1.3e-05, 5.5e-05, 0.00038, 0.00092, 0.0017, 0.0015, 0.0011]
    source: NHAMCS 2016-19, 48 visits, shrunk towards a model-estimated prior
  corneal_abrasion:
    female: [2.9e-05, 0.00025, 0.0012, 0.0019, 0.0015, 0.0014, 0.00068, 0.00022]
    male: [4.8e-05, 0.00039, 0.0023, 0.0023, 0.0035, 0.0024, 0.00088, 0.00034]
    source: NHAMCS 2016-19, 143 visits, shrunk towards a model-estimated prior
  corneal_foreign_body:
    female: [4.8e-06, 2.4e-05, 0.0002, 0.00036, 0.00038, 0.00035, 0.0002, 6.8e-05]
    male: [2.7e-05, 0.00013, 0.00098, 0.0019, 0.0021, 0.0027, 0.0013, 0.0006]
    source: NHAMCS 2016-19, 54 visits, shrunk towards a model-estimated prior
  traumatic_hyphaema:
    female: [9.9e-06, 4.9e-05, 9.1e-05, 9.2e-05, 9.0e-05, 5.8e-05, 1.1e-05, 2.2e-06]
    male: [2.8e-05, 0.00012, 0.00021, 0.00022, 0.00029, 0.00013, 3.3e-05, 7.4e-06]
    source: NHAMCS 2016-19, 22 visits, shrunk towards a model-estimated prior
  viral_gastroenteritis:
    female: [0.043, 0.035, 0.029, 0.025, 0.023, 0.021, 0.0095, 0.002]
    male: [0.021, 0.027, 0.026, 0.024, 0.019, 0.011, 0.0038, 0.0013]
    source: NHAMCS 2016-19, 691 visits, shrunk towards a model-estimated prior
  bacterial_gastroenteritis:
    female: [0.00071, 0.00076, 0.00069, 0.00064, 0.00061, 0.00066, 0.00084, 0.0011]
    male: [0.00067, 0.00067, 0.00065, 0.00064, 0.00058, 0.00057, 0.00067, 0.00078]
    source: NHAMCS 2016-19, 28 visits, shrunk towards a model-estimated prior
  food_poisoning:
    female: [0.0007, 0.00068, 0.00069, 0.00071, 0.00064, 0.00075, 0.00082, 0.00088]
    male: [0.00067, 0.00065, 0.00065, 0.0007, 0.00078, 0.00062, 0.00068, 0.00079]
    source: NHAMCS 2016-19, 27 visits, shrunk towards a model-estimated prior
  gastro_oesophageal_reflux:
    female: [5.0e-05, 8.4e-05, 0.0013, 0.0046, 0.0054, 0.0073, 0.0047, 0.0033]
    male: [4.9e-05, 7.9e-05, 0.0011, 0.0045, 0.0051, 0.0033, 0.0029, 0.0023]
    source: NHAMCS 2016-19, 181 visits, shrunk towards a model-estimated prior
  gastritis:
    female: [6.6e-05, 0.00034, 0.003, 0.0053, 0.0049, 0.0048, 0.0035, 0.0027]
    male: [7.6e-05, 0.00035, 0.0032, 0.0072, 0.0074, 0.0064, 0.0033, 0.002]
    source: NHAMCS 2016-19, 214 visits, shrunk towards a model-estimated prior
  upper_gut_bleed:
    female: [2.4e-05, 2.6e-05, 3.6e-05, 0.00023, 0.001, 0.0024, 0.0028, 0.0028]
    male: [6.0e-05, 5.3e-05, 5.2e-05, 0.00029, 0.0015, 0.0028, 0.0036, 0.0036]
    source: NHAMCS 2016-19, 178 visits, shrunk towards a model-estimated prior
  variceal_bleed:
    female: [3.2e-06, 3.3e-06, 7.1e-06, 6.7e-05, 0.00023, 0.00033, 0.00034, 0.00021]
    male: [8.7e-06, 8.4e-06, 1.6e-05, 0.00014, 0.0005, 0.00067, 0.00075, 0.00048]
    source: NHAMCS 2016-19, 35 visits, shrunk towards a model-estimated prior
  food_bolus:
    female: [4.3e-06, 4.7e-06, 3.9e-05, 0.00021, 0.00038, 0.00043, 0.00042, 0.00034]
    male: [8.7e-06, 1.7e-05, 0.00016, 0.00043, 0.00046, 0.00053, 0.00057, 0.00063]
    source: NHAMCS 2016-19, 50 visits, shrunk towards a model-estimated prior
  appendicitis:
    female: [0.00024, 0.001, 0.0025, 0.002, 0.0012, 0.00084, 0.0002, 3.9e-05]
    male: [0.00023, 0.0013, 0.0046, 0.0033, 0.002, 0.00074, 0.00015, 4.2e-05]
    source: NHAMCS 2016-19, 109 visits, shrunk towards a model-estimated prior
  biliary_colic:
    female: [7.0e-05, 8.3e-05, 0.00086, 0.0058, 0.0093, 0.0073, 0.0049, 0.0025]
    male: [3.0e-05, 3.7e-05, 0.00035, 0.002, 0.0036, 0.0033, 0.0024, 0.0017]
    source: NHAMCS 2016-19, 164 visits, shrunk towards a model-estimated prior
  cholecystitis:
    female: [2.0e-05, 2.1e-05, 9.0e-05, 0.00083, 0.0021, 0.0021, 0.0016, 0.0014]
    male: [1.1e-05, 1.1e-05, 4.4e-05, 0.00031, 0.00073, 0.0013, 0.0014, 0.0011]
    source: NHAMCS 2016-19, 77 visits, shrunk towards a model-estimated prior
  acute_pancreatitis:
    female: [2.0e-05, 2.2e-05, 0.00015, 0.00076, 0.0018, 0.0027, 0.0019, 0.0011]
    male: [2.0e-05, 2.2e-05, 0.0002, 0.0016, 0.0026, 0.0022, 0.0017, 0.0013]
    source: NHAMCS 2016-19, 144 visits, shrunk towards a model-estimated prior
  cirrhosis_of_liver:
    female: [8.1e-06, 8.1e-06, 1.4e-05, 0.00012, 0.00064, 0.0008, 0.00065, 0.00047]
    male: [1.5e-05, 1.5e-05, 2.5e-05, 0.0002, 0.0012, 0.0023, 0.0014, 0.00083]
    source: NHAMCS 2016-19, 31 visits, shrunk towards a model-estimated prior
  constipation_functional:
    female: [0.014, 0.012, 0.014, 0.0065, 0.0046, 0.0051, 0.0051, 0.0049]
    male: [0.0089, 0.0093, 0.0082, 0.0046, 0.0034, 0.0043, 0.0067, 0.0084]
    source: NHAMCS 2016-19, 510 visits, shrunk towards a model-estimated prior
  crohns_disease:
    female: [2.6e-05, 0.00019, 0.00096, 0.0013, 0.0012, 0.00076, 0.00016, 3.1e-05]
    male: [2.6e-05, 0.00018, 0.00082, 0.0014, 0.0014, 0.00083, 0.00018, 3.2e-05]
    source: NHAMCS 2016-19, 32 visits, shrunk towards a model-estimated prior
  ulcerative_colitis:
    female: [1.6e-05, 0.00011, 0.00061, 0.00095, 0.00089, 0.00081, 0.00023, 4.4e-05]
    male: [1.6e-05, 0.00011, 0.00062, 0.00097, 0.001, 0.00076, 0.00021, 4.3e-05]
    source: NHAMCS 2016-19, 25 visits, shrunk towards a model-estimated prior
  diverticulitis:
    female: [3.0e-05, 2.9e-05, 3.3e-05, 0.00018, 0.002, 0.0041, 0.0041, 0.0024]
    male: [3.0e-05, 2.9e-05, 3.6e-05, 0.00019, 0.0013, 0.0027, 0.0024, 0.0021]
    source: NHAMCS 2016-19, 173 visits, shrunk towards a model-estimated prior
  diverticular_bleed:
    female: [7.3e-06, 7.2e-06, 7.3e-06, 1.2e-05, 0.00014, 0.0006, 0.00077, 0.00077]
    male: [8.0e-06, 7.7e-06, 7.4e-06, 1.1e-05, 0.00014, 0.00058, 0.00074, 0.00074]
    source: NHAMCS 2016-19, 34 visits, shrunk towards a model-estimated prior
  small_bowel_obstruction:
    female: [1.9e-05, 1.9e-05, 3.8e-05, 0.00028, 0.001, 0.0018, 0.0025, 0.0021]
    male: [2.1e-05, 2.3e-05, 4.1e-05, 0.00033, 0.0013, 0.0024, 0.002, 0.0019]
    source: NHAMCS 2016-19, 96 visits, shrunk towards a model-estimated prior
  inguinal_hernia:
    female: [0.00022, 0.00021, 0.00021, 0.0002, 0.0002, 0.00021, 0.00022, 0.00022]
    male: [0.0015, 0.0013, 0.001, 0.0015, 0.0023, 0.0025, 0.0017, 0.0013]
    source: NHAMCS 2016-19, 53 visits, shrunk towards a model-estimated prior
  umbilical_hernia:
    female: [0.00025, 0.00024, 0.00023, 0.00024, 0.00033, 0.0003, 0.00023, 0.00023]
    male: [0.00025, 0.00023, 0.00025, 0.00032, 0.00028, 0.00031, 0.00026, 0.00024]
    source: NHAMCS 2016-19, 20 visits, shrunk towards a model-estimated prior
  haemorrhoids:
    female: [3.2e-05, 5.1e-05, 0.00059, 0.0025, 0.0038, 0.0027, 0.0022, 0.0019]
    male: [3.4e-05, 5.1e-05, 0.00063, 0.0029, 0.0039, 0.0039, 0.0029, 0.0017]
    source: NHAMCS 2016-19, 80 visits, shrunk towards a model-estimated prior
  perianal_abscess:
    female: [7.5e-06, 2.6e-05, 0.0003, 0.00086, 0.00083, 0.00073, 0.00055, 0.0002]
    male: [2.0e-05, 5.9e-05, 0.00054, 0.0013, 0.0016, 0.0015, 0.00099, 0.00044]
    source: NHAMCS 2016-19, 43 visits, shrunk towards a model-estimated prior
  pilonidal_abscess:
    female: [1.4e-05, 9.9e-05, 0.00085, 0.0016, 0.00078, 0.00025, 4.1e-05, 1.1e-05]
    male: [4.0e-05, 0.00024, 0.0012, 0.0023, 0.0023, 0.00068, 0.00011, 3.3e-05]
    source: NHAMCS 2016-19, 42 visits, shrunk towards a model-estimated prior
  large_bowel_obstruction:
    female: [5.6e-06, 5.6e-06, 5.6e-06, 9.0e-06, 0.00012, 0.00047, 0.0006, 0.00052]
    male: [5.7e-06, 5.8e-06, 5.7e-06, 9.0e-06, 0.00012, 0.00054, 0.00054, 0.00054]
    source: NHAMCS 2016-19, 21 visits, shrunk towards a model-estimated prior
  proctitis:
    female: [2.0e-06, 6.7e-06, 6.8e-05, 0.00015, 0.00021, 0.00016, 0.00011, 4.5e-05]
    male: [2.0e-06, 6.7e-06, 6.8e-05, 0.00015, 0.00019, 0.00016, 0.0001, 3.7e-05]
    source: NHAMCS 2016-19, 28 visits, shrunk towards a model-estimated prior
  epigastric_hernia:
    female: [1.2e-06, 4.1e-06, 4.3e-05, 9.4e-05, 0.00012, 0.00013, 0.0001, 3.6e-05]
    male: [2.8e-06, 9.4e-06, 9.1e-05, 0.00017, 0.00019, 0.00025, 0.00023, 0.00013]
    source: NHAMCS 2016-19, 25 visits, shrunk towards a model-estimated prior
  appendix_abscess:
    female: [4.2e-05, 0.00013, 0.00022, 0.00015, 0.00013, 0.00014, 9.5e-05, 4.0e-05]
    male: [4.2e-05, 0.00011, 0.00015, 0.00016, 0.00013, 0.00013, 0.00012, 4.4e-05]
    source: NHAMCS 2016-19, 26 visits, shrunk towards a model-estimated prior
  rectus_sheath_haematoma:
    female: [3.0e-06, 3.2e-06, 4.6e-06, 1.3e-05, 9.8e-05, 0.00019, 0.00022, 0.00017]
    male: [1.3e-06, 1.6e-06, 1.9e-06, 4.1e-06, 5.6e-05, 0.00015, 0.00015, 0.00016]
    source: NHAMCS 2016-19, 89 visits, shrunk towards a model-estimated prior
  vaginal_thrush:
    female: [9.6e-05, 0.00079, 0.0042, 0.0066, 0.0059, 0.0042, 0.0018, 0.00049]
    male: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    source: NHAMCS 2016-19, 48 visits, shrunk towards a model-estimated prior
  bacterial_vaginosis:
    female: [0.00012, 0.00064, 0.0043, 0.011, 0.01, 0.0046, 0.0015, 0.00048]
    male: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    source: NHAMCS 2016-19, 92 visits, shrunk towards a model-estimated prior
  pelvic_inflammatory_disease:
    female: [0.0, 0.0, 0.0023, 0.0032, 0.003, 0.00098, 0.00014, 4.4e-05]
    male: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    source: NHAMCS 2016-19, 40 visits, shrunk towards a model-estimated prior
  ovarian_cyst:
    female: [4.9e-05, 0.00031, 0.0019, 0.0032, 0.0036, 0.0021, 0.00075, 0.00023]
    male: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    source: NHAMCS 2016-19, 58 visits, shrunk towards a model-estimated prior
  ruptured_ovarian_cyst:
    female: [0.0, 0.0, 0.0034, 0.0042, 0.0049, 0.0018, 0.00028, 7.2e-05]
    male: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    source: NHAMCS 2016-19, 73 visits, shrunk towards a model-estimated prior
  primary_dysmenorrhoea:
    female: [0.0, 0.0, 0.0045, 0.0064, 0.0026, 0.00048, 0.0, 0.0]
    male: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    source: NHAMCS 2016-19, 38 visits, shrunk towards a model-estimated prior
  uterine_fibroids:
    female: [0.0, 0.0, 0.00039, 0.0011, 0.0025, 0.002, 0.00092, 0.00026]
    male: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    source: NHAMCS 2016-19, 23 visits, shrunk towards a model-estimated prior
  abnormal_uterine_bleeding:
    female: [0.0, 0.0, 0.014, 0.022, 0.019, 0.013, 0.0, 0.0]
    male: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    source: NHAMCS 2016-19, 268 visits, shrunk towards a model-estimated prior
  physiological_discharge:
    female: [0.0, 0.0, 0.0017, 0.0027, 0.0018, 0.00068, 0.0, 0.0]
    male: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    source: NHAMCS 2016-19, 59 visits, shrunk towards a model-estimated prior
  myocardial_infarction:
    female: [4.6e-05, 4.6e-05, 5.2e-05, 0.00024, 0.002, 0.0044, 0.0055, 0.0056]
    male: [8.5e-05, 8.4e-05, 9.4e-05, 0.00038, 0.0035, 0.0097, 0.01, 0.0096]
    source: NHAMCS 2016-19, 176 visits, shrunk towards a model-estimated prior
  unstable_angina:
    female: [9.6e-06, 9.6e-06, 1.1e-05, 4.7e-05, 0.00046, 0.00092, 0.00088, 0.00081]
    male: [1.4e-05, 1.4e-05, 1.6e-05, 6.8e-05, 0.00066, 0.0017, 0.0018, 0.0015]
    source: NHAMCS 2016-19, 31 visits, shrunk towards a model-estimated prior
  stable_angina:
    female: [1.1e-05, 1.1e-05, 1.3e-05, 5.9e-05, 0.00067, 0.0013, 0.001, 0.00091]
    male: [1.7e-05, 1.7e-05, 1.9e-05, 9.1e-05, 0.00098, 0.0015, 0.0019, 0.0014]
    source: NHAMCS 2016-19, 29 visits, shrunk towards a model-estimated prior
  chronic_heart_failure:
    female: [9.6e-05, 9.5e-05, 9.7e-05, 0.00013, 0.0012, 0.0058, 0.0086, 0.014]
    male: [9.6e-05, 9.4e-05, 9.6e-05, 0.00016, 0.002, 0.0087, 0.012, 0.014]
    source: NHAMCS 2016-19, 255 visits, shrunk towards a model-estimated prior
  acute_pulmonary_oedema:
    female: [2.2e-05, 2.2e-05, 2.2e-05, 3.5e-05, 0.00039, 0.0014, 0.0019, 0.0024]
    male: [2.3e-05, 2.5e-05, 2.3e-05, 3.6e-05, 0.00045, 0.0018, 0.0028, 0.0028]
    source: NHAMCS 2016-19, 61 visits, shrunk towards a model-estimated prior
  sudden_cardiac_arrest:
    female: [1.5e-05, 1.5e-05, 1.5e-05, 6.0e-05, 0.00051, 0.0013, 0.0012, 0.0015]
    male: [3.1e-05, 2.7e-05, 2.9e-05, 0.00012, 0.0011, 0.0026, 0.0035, 0.0029]
    source: NHAMCS 2016-19, 84 visits, shrunk towards a model-estimated prior
  atrial_fibrillation_episode:
    female: [9.8e-05, 9.6e-05, 9.5e-05, 0.00013, 0.0011, 0.0051, 0.011, 0.016]
    male: [9.8e-05, 9.5e-05, 0.0001, 0.00019, 0.0022, 0.0097, 0.013, 0.0098]
    source: NHAMCS 2016-19, 276 visits, shrunk towards a model-estimated prior
  supraventricular_tachycardia:
    female: [2.6e-05, 0.00017, 0.00078, 0.0011, 0.0014, 0.0018, 0.0014, 0.0005]
    male: [1.4e-05, 9.4e-05, 0.00053, 0.0008, 0.00085, 0.001, 0.00077, 0.00037]
    source: NHAMCS 2016-19, 54 visits, shrunk towards a model-estimated prior
  vasovagal_syncope:
    female: [0.00037, 0.0019, 0.0092, 0.012, 0.011, 0.0087, 0.005, 0.0021]
    male: [0.00025, 0.00091, 0.0037, 0.0073, 0.0075, 0.0067, 0.0038, 0.0011]
    source: NHAMCS 2016-19, 708 visits, shrunk towards a model-estimated prior
  orthostatic_hypotension:
    female: [2.2e-05, 2.2e-05, 2.3e-05, 3.9e-05, 0.00041, 0.0017, 0.0018, 0.0014]
    male: [2.3e-05, 2.6e-05, 2.3e-05, 2.9e-05, 0.00031, 0.0017, 0.0028, 0.0031]
    source: NHAMCS 2016-19, 45 visits, shrunk towards a model-estimated prior
  essential_hypertension:
    female: [0.00011, 0.00011, 0.00025, 0.0016, 0.0071, 0.012, 0.015, 0.013]
    male: [0.00011, 0.0001, 0.00023, 0.0018, 0.0069, 0.011, 0.013, 0.012]
    source: NHAMCS 2016-19, 581 visits, shrunk towards a model-estimated prior
  deep_vein_thrombosis:
    female: [1.9e-05, 1.9e-05, 7.7e-05, 0.00054, 0.0011, 0.0016, 0.0023, 0.0024]
    male: [1.9e-05, 1.9e-05, 7.3e-05, 0.0006, 0.002, 0.0025, 0.002, 0.0016]
    source: NHAMCS 2016-19, 107 visits, shrunk towards a model-estimated prior
  type_2_diabetes:
    female: [6.3e-05, 6.5e-05, 0.00018, 0.0016, 0.0041, 0.0063, 0.0054, 0.0046]
    male: [6.3e-05, 6.5e-05, 0.00014, 0.00098, 0.0049, 0.01, 0.0065, 0.0033]
    source: NHAMCS 2016-19, 197 visits, shrunk towards a model-estimated prior
  type_1_diabetes:
    female: [0.00054, 0.001, 0.0013, 0.0014, 0.00084, 0.00012, 2.0e-05, 1.4e-05]
    male: [0.00054, 0.0011, 0.0012, 0.0017, 0.001, 0.00017, 2.0e-05, 1.4e-05]
    source: NHAMCS 2016-19, 30 visits, shrunk towards a model-estimated prior
  diabetic_ketoacidosis:
    female: [0.00017, 0.0007, 0.0014, 0.0015, 0.0015, 0.0011, 0.00039, 7.9e-05]
    male: [0.00017, 0.0006, 0.0012, 0.0021, 0.002, 0.0018, 0.00058, 8.9e-05]
    source: NHAMCS 2016-19, 81 visits, shrunk towards a model-estimated prior
  hypoglycaemia:
    female: [0.0012, 0.00096, 0.00082, 0.001, 0.0013, 0.0018, 0.0024, 0.0018]
    male: [0.0011, 0.0011, 0.00092, 0.0011, 0.0012, 0.0019, 0.0021, 0.0014]
    source: NHAMCS 2016-19, 119 visits, shrunk towards a model-estimated prior
  hyponatraemia:
    female: [3.2e-05, 3.2e-05, 3.2e-05, 4.3e-05, 0.00048, 0.0021, 0.0033, 0.0032]
    male: [2.3e-05, 2.6e-05, 2.2e-05, 3.4e-05, 0.00053, 0.0021, 0.002, 0.002]
    source: NHAMCS 2016-19, 89 visits, shrunk towards a model-estimated prior
  hypokalaemia:
    female: [0.00045, 0.00037, 0.00034, 0.00048, 0.00088, 0.00093, 0.00069, 0.00056]
    male: [0.00042, 0.00033, 0.00032, 0.00039, 0.00044, 0.00056, 0.00056, 0.00048]
    source: NHAMCS 2016-19, 89 visits, shrunk towards a model-estimated prior
  hyperkalaemia:
    female: [8.0e-06, 8.1e-06, 8.6e-06, 1.9e-05, 0.00021, 0.00069, 0.00086, 0.001]
    male: [8.0e-06, 8.0e-06, 8.2e-06, 1.9e-05, 0.00022, 0.00082, 0.0009, 0.00084]
    source: NHAMCS 2016-19, 53 visits, shrunk towards a model-estimated prior
  dehydration:
    female: [0.0023, 0.0019, 0.0021, 0.0019, 0.0017, 0.0023, 0.0029, 0.0031]
    male: [0.0021, 0.002, 0.0014, 0.0015, 0.0019, 0.0027, 0.004, 0.0039]
    source: NHAMCS 2016-19, 296 visits, shrunk towards a model-estimated prior
  viral_illness:
    female: [0.021, 0.024, 0.018, 0.0094, 0.0072, 0.0035, 0.00088, 0.00024]
    male: [0.031, 0.024, 0.016, 0.0096, 0.0067, 0.0026, 0.00067, 0.00023]
    source: NHAMCS 2016-19, 834 visits, shrunk towards a model-estimated prior
  sepsis:
    female: [0.0001, 9.8e-05, 0.00012, 0.00025, 0.0025, 0.0073, 0.0087, 0.009]
    male: [9.6e-05, 0.00011, 0.00012, 0.00032, 0.002, 0.0076, 0.013, 0.013]
    source: NHAMCS 2016-19, 259 visits, shrunk towards a model-estimated prior
  infectious_mononucleosis:
    female: [3.1e-05, 0.00025, 0.0014, 0.0017, 0.00074, 0.00012, 2.1e-05, 1.5e-05]
    male: [3.0e-05, 0.00022, 0.0012, 0.0017, 0.00081, 0.00012, 1.9e-05, 1.5e-05]
    source: NHAMCS 2016-19, 21 visits, shrunk towards a model-estimated prior
  hand_foot_and_mouth_disease:
    female: [0.0063, 0.0077, 0.0033, 0.00067, 8.5e-05, 5.1e-05, 5.2e-05, 5.2e-05]
    male: [0.0082, 0.0055, 0.0026, 0.00062, 8.5e-05, 5.1e-05, 5.2e-05, 5.2e-05]
    source: NHAMCS 2016-19, 66 visits, shrunk towards a model-estimated prior
  genital_herpes:
    female: [1.6e-05, 9.7e-05, 0.00071, 0.0014, 0.001, 0.00063, 0.00022, 5.0e-05]
    male: [1.1e-05, 6.5e-05, 0.00049, 0.001, 0.00082, 0.00049, 0.00015, 3.4e-05]
    source: NHAMCS 2016-19, 22 visits, shrunk towards a model-estimated prior
  jarisch_herxheimer_reaction:
    female: [1.5e-06, 8.3e-06, 8.3e-05, 0.00015, 9.7e-05, 0.00012, 6.7e-05, 2.2e-05]
    male: [1.6e-06, 8.3e-06, 5.1e-05, 9.5e-05, 0.00013, 0.00012, 5.7e-05, 2.0e-05]
    source: NHAMCS 2016-19, 51 visits, shrunk towards a model-estimated prior
  laceration:
    female: [0.023, 0.043, 0.042, 0.028, 0.024, 0.023, 0.022, 0.017]
    male: [0.031, 0.06, 0.069, 0.064, 0.051, 0.041, 0.029, 0.022]
    source: NHAMCS 2016-19, 2675 visits, shrunk towards a model-estimated prior
  contusion:
    female: [0.021, 0.033, 0.042, 0.032, 0.032, 0.037, 0.033, 0.027]
    male: [0.017, 0.029, 0.043, 0.039, 0.031, 0.025, 0.023, 0.027]
    source: NHAMCS 2016-19, 1912 visits, shrunk towards a model-estimated prior
  muscle_strain:
    female: [0.00011, 0.00055, 0.0029, 0.0065, 0.0072, 0.0067, 0.0051, 0.002]
    male: [0.00012, 0.0008, 0.0049, 0.0083, 0.007, 0.0049, 0.0034, 0.0013]
    source: NHAMCS 2016-19, 312 visits, shrunk towards a model-estimated prior
  ankle_sprain:
    female: [0.00028, 0.0026, 0.012, 0.011, 0.0092, 0.0067, 0.0018, 0.00038]
    male: [0.00036, 0.0025, 0.013, 0.013, 0.0074, 0.0041, 0.0016, 0.00044]
    source: NHAMCS 2016-19, 494 visits, shrunk towards a model-estimated prior
  ankle_fracture:
    female: [0.0011, 0.0011, 0.0014, 0.0013, 0.0016, 0.0019, 0.0019, 0.0015]
    male: [0.001, 0.00084, 0.00098, 0.0013, 0.0016, 0.0018, 0.0015, 0.0013]
    source: NHAMCS 2016-19, 125 visits, shrunk towards a model-estimated prior
  foot_fracture:
    female: [0.0012, 0.0013, 0.0022, 0.0017, 0.002, 0.0027, 0.0018, 0.001]
    male: [0.0012, 0.0013, 0.002, 0.0018, 0.0018, 0.0021, 0.0016, 0.0011]
    source: NHAMCS 2016-19, 175 visits, shrunk towards a model-estimated prior
  tibial_fracture:
    female: [0.00041, 0.00048, 0.00041, 0.00033, 0.00035, 0.00052, 0.00059, 0.00059]
    male: [0.00039, 0.00043, 0.00037, 0.00036, 0.00048, 0.00032, 0.0003, 0.00035]
    source: NHAMCS 2016-19, 54 visits, shrunk towards a model-estimated prior
  hip_fracture:
    female: [5.4e-05, 5.4e-05, 5.5e-05, 5.1e-05, 0.00019, 0.0013, 0.004, 0.0077]
    male: [2.1e-05, 2.1e-05, 2.1e-05, 2.2e-05, 0.00011, 0.00096, 0.0032, 0.0043]
    source: NHAMCS 2016-19, 101 visits, shrunk towards a model-estimated prior
  wrist_fracture:
    female: [0.0033, 0.0051, 0.0076, 0.0032, 0.0035, 0.0061, 0.0053, 0.0049]
    male: [0.0033, 0.0055, 0.0087, 0.0037, 0.0025, 0.0022, 0.0022, 0.0023]
    source: NHAMCS 2016-19, 193 visits, shrunk towards a model-estimated prior
  wrist_sprain:
    female: [0.00012, 0.00097, 0.0036, 0.0022, 0.002, 0.0014, 0.00076, 0.00023]
    male: [0.00011, 0.00075, 0.0023, 0.0019, 0.0016, 0.0013, 0.00069, 0.0002]
    source: NHAMCS 2016-19, 132 visits, shrunk towards a model-estimated prior
  hand_fracture:
    female: [0.0001, 0.0007, 0.0025, 0.0017, 0.0017, 0.0013, 0.00051, 0.00014]
    male: [0.00021, 0.0014, 0.006, 0.0059, 0.0044, 0.0028, 0.00069, 0.00017]
    source: NHAMCS 2016-19, 307 visits, shrunk towards a model-estimated prior
  elbow_fracture:
    female: [0.0012, 0.0018, 0.0028, 0.0013, 0.0012, 0.0011, 0.00098, 0.00096]
    male: [0.0012, 0.0018, 0.0028, 0.002, 0.00097, 0.00074, 0.00081, 0.00089]
    source: NHAMCS 2016-19, 102 visits, shrunk towards a model-estimated prior
  pulled_elbow:
    female: [0.0087, 0.013, 0.0062, 0.0, 0.0, 0.0, 0.0, 0.0]
    male: [0.0051, 0.0073, 0.0045, 0.0, 0.0, 0.0, 0.0, 0.0]
    source: NHAMCS 2016-19, 47 visits, shrunk towards a model-estimated prior
  clavicle_fracture:
    female: [0.00029, 0.00059, 0.00047, 0.00029, 0.00027, 0.00022, 3.5e-05, 9.9e-06]
    male: [0.00067, 0.0013, 0.0022, 0.0014, 0.00062, 0.00034, 7.4e-05, 1.8e-05]
    source: NHAMCS 2016-19, 72 visits, shrunk towards a model-estimated prior
  shoulder_dislocation:
    female: [1.5e-05, 9.0e-05, 0.0006, 0.00088, 0.001, 0.00088, 0.00021, 3.2e-05]
    male: [3.7e-05, 0.0002, 0.0012, 0.0027, 0.0021, 0.0012, 0.00029, 5.9e-05]
    source: NHAMCS 2016-19, 63 visits, shrunk towards a model-estimated prior
  whiplash:
    female: [9.0e-05, 0.00043, 0.0043, 0.008, 0.0095, 0.007, 0.0032, 0.001]
    male: [7.9e-05, 0.00038, 0.0031, 0.0053, 0.006, 0.0046, 0.0023, 0.00088]
    source: NHAMCS 2016-19, 264 visits, shrunk towards a model-estimated prior
  concussion:
    female: [0.0032, 0.0037, 0.0065, 0.0062, 0.0037, 0.0034, 0.0025, 0.0021]
    male: [0.0036, 0.0059, 0.012, 0.011, 0.0052, 0.0031, 0.0022, 0.0032]
    source: NHAMCS 2016-19, 248 visits, shrunk towards a model-estimated prior
  post_concussion_syndrome:
    female: [0.00031, 0.00031, 0.00036, 0.00039, 0.00035, 0.00028, 0.00028, 0.00028]
    male: [0.00031, 0.00029, 0.00038, 0.00043, 0.00034, 0.00046, 0.00032, 0.00029]
    source: NHAMCS 2016-19, 40 visits, shrunk towards a model-estimated prior
  traumatic_intracranial_haemorrhage:
    female: [0.00018, 0.00018, 0.00017, 0.00019, 0.00017, 0.00017, 0.00019, 0.00022]
    male: [0.00041, 0.00038, 0.00046, 0.0004, 0.0004, 0.00049, 0.00056, 0.00049]
    source: NHAMCS 2016-19, 32 visits, shrunk towards a model-estimated prior
  skull_fracture:
    female: [8.7e-05, 8.3e-05, 7.6e-05, 6.8e-05, 6.3e-05, 7.8e-05, 0.00011, 8.7e-05]
    male: [0.00022, 0.00025, 0.00018, 0.00018, 0.0002, 0.00017, 0.00015, 0.00017]
    source: NHAMCS 2016-19, 22 visits, shrunk towards a model-estimated prior
  facial_fracture:
    female: [2.5e-05, 0.00015, 0.00073, 0.001, 0.0012, 0.0012, 0.0005, 0.00011]
    male: [6.1e-05, 0.00049, 0.0024, 0.0039, 0.0025, 0.0018, 0.00073, 0.00021]
    source: NHAMCS 2016-19, 118 visits, shrunk towards a model-estimated prior
  rib_fracture:
    female: [2.0e-05, 2.1e-05, 4.2e-05, 0.0003, 0.0013, 0.0019, 0.0019, 0.0025]
    male: [2.0e-05, 2.1e-05, 4.6e-05, 0.00041, 0.0015, 0.0025, 0.0025, 0.0021]
    source: NHAMCS 2016-19, 109 visits, shrunk towards a model-estimated prior
  burn_injury:
    female: [0.0017, 0.0022, 0.0022, 0.0019, 0.0025, 0.0015, 0.00091, 0.00091]
    male: [0.0031, 0.0032, 0.0027, 0.0025, 0.0023, 0.0017, 0.0012, 0.00098]
    source: NHAMCS 2016-19, 219 visits, shrunk towards a model-estimated prior
  insect_bite_reaction:
    female: [0.0023, 0.0025, 0.0028, 0.0026, 0.0034, 0.0031, 0.0025, 0.0018]
    male: [0.0023, 0.0026, 0.003, 0.0028, 0.0029, 0.0022, 0.002, 0.0023]
    source: NHAMCS 2016-19, 78 visits, shrunk towards a model-estimated prior
  swallowed_foreign_body:
    female: [0.0044, 0.0059, 0.0029, 0.00073, 0.00011, 5.4e-05, 4.8e-05, 4.8e-05]
    male: [0.0036, 0.004, 0.0047, 0.00086, 0.00011, 5.4e-05, 4.9e-05, 4.8e-05]
    source: NHAMCS 2016-19, 47 visits, shrunk towards a model-estimated prior
  sexual_assault_care:
    female: [2.4e-05, 0.00023, 0.0015, 0.0015, 0.00073, 0.00035, 0.0001, 2.6e-05]
    male: [2.7e-06, 2.3e-05, 0.00013, 0.00014, 0.00012, 6.8e-05, 1.5e-05, 3.0e-06]
    source: NHAMCS 2016-19, 53 visits, shrunk towards a model-estimated prior
  opioid_overdose:
    female: [1.6e-05, 4.6e-05, 0.00047, 0.0014, 0.0014, 0.001, 0.00079, 0.0003]
    male: [2.9e-05, 9.0e-05, 0.00076, 0.0027, 0.0035, 0.0017, 0.00079, 0.00042]
    source: NHAMCS 2016-19, 118 visits, shrunk towards a model-estimated prior
  sedative_overdose:
    female: [4.4e-06, 2.1e-05, 0.00021, 0.00054, 0.00036, 0.00033, 0.00029, 0.00015]
    male: [4.4e-06, 2.1e-05, 0.00019, 0.00043, 0.00033, 0.00035, 0.0003, 0.00016]
    source: NHAMCS 2016-19, 23 visits, shrunk towards a model-estimated prior
  knee_collateral_sprain:
    female: [7.9e-06, 6.0e-05, 0.00038, 0.00045, 0.00034, 0.00032, 8.8e-05, 1.8e-05]
    male: [7.8e-06, 5.5e-05, 0.00026, 0.00035, 0.00038, 0.0003, 9.5e-05, 1.9e-05]
    source: NHAMCS 2016-19, 21 visits, shrunk towards a model-estimated prior
  mixed_overdose:
    female: [3.7e-05, 0.00039, 0.0016, 0.0014, 0.0015, 0.0014, 0.0007, 0.00017]
    male: [4.5e-05, 0.00029, 0.0013, 0.0015, 0.0012, 0.0011, 0.0006, 0.00015]
    source: NHAMCS 2016-19, 78 visits, shrunk towards a model-estimated prior
  humeral_fracture:
    female: [0.00034, 0.00032, 0.00036, 0.00026, 0.00023, 0.00032, 0.0004, 0.00033]
    male: [0.00037, 0.00052, 0.00062, 0.00037, 0.00034, 0.00042, 0.00031, 0.00032]
    source: NHAMCS 2016-19, 36 visits, shrunk towards a model-estimated prior
  finger_dislocation:
    female: [3.2e-06, 2.3e-05, 9.2e-05, 0.00011, 8.1e-05, 7.3e-05, 3.5e-05, 9.4e-06]
    male: [7.5e-06, 5.0e-05, 0.0002, 0.00033, 0.00022, 0.00022, 9.5e-05, 2.2e-05]
    source: NHAMCS 2016-19, 22 visits, shrunk towards a model-estimated prior
  forearm_fracture:
    female: [0.00057, 0.0012, 0.0012, 0.00071, 0.00022, 2.2e-05, 1.3e-05, 1.3e-05]
    male: [0.00054, 0.001, 0.00094, 0.00065, 0.00019, 1.6e-05, 1.2e-05, 1.1e-05]
    source: NHAMCS 2016-19, 44 visits, shrunk towards a model-estimated prior
  patellar_fracture:
    female: [1.6e-06, 5.4e-06, 5.6e-05, 0.00011, 0.00012, 0.00021, 0.00019, 0.00012]
    male: [1.6e-06, 5.4e-06, 6.4e-05, 0.00016, 0.00013, 0.00012, 0.00015, 0.00012]
    source: NHAMCS 2016-19, 26 visits, shrunk towards a model-estimated prior
  dental_trauma:
    female: [0.00039, 0.0004, 0.00045, 0.00048, 0.00036, 0.0001, 1.1e-05, 4.9e-06]
    male: [0.0004, 0.00048, 0.00054, 0.00049, 0.00034, 9.1e-05, 1.1e-05, 4.9e-06]
    source: NHAMCS 2016-19, 25 visits, shrunk towards a model-estimated prior
  friction_blister:
    female: [1.6e-05, 0.00015, 0.00041, 0.00029, 0.00028, 0.00021, 0.00011, 4.0e-05]
    male: [1.6e-05, 0.00011, 0.00023, 0.00022, 0.00021, 0.00017, 0.00012, 4.3e-05]
    source: NHAMCS 2016-19, 45 visits, shrunk towards a model-estimated prior
  low_back_pain:
    female: [0.00038, 0.00088, 0.0098, 0.032, 0.043, 0.046, 0.031, 0.014]
    male: [0.00043, 0.00058, 0.0059, 0.027, 0.044, 0.042, 0.024, 0.011]
    source: NHAMCS 2016-19, 1612 visits, shrunk towards a model-estimated prior
  lumbar_radiculopathy:
    female: [8.9e-05, 9.8e-05, 0.00064, 0.0036, 0.0087, 0.013, 0.0078, 0.0026]
    male: [8.8e-05, 9.6e-05, 0.00063, 0.0036, 0.0084, 0.011, 0.0073, 0.0023]
    source: NHAMCS 2016-19, 414 visits, shrunk towards a model-estimated prior
  neck_strain:
    female: [9.0e-05, 0.00014, 0.0017, 0.008, 0.011, 0.01, 0.0069, 0.0035]
    male: [7.8e-05, 0.00014, 0.0017, 0.0047, 0.0065, 0.0065, 0.0051, 0.0034]
    source: NHAMCS 2016-19, 449 visits, shrunk towards a model-estimated prior
  torticollis:
    female: [0.00017, 0.00042, 0.00055, 0.00057, 0.00057, 0.00023, 3.9e-05, 9.0e-06]
    male: [0.00019, 0.00059, 0.00073, 0.0005, 0.00047, 0.00022, 5.5e-05, 1.0e-05]
    source: NHAMCS 2016-19, 37 visits, shrunk towards a model-estimated prior
  osteoarthritis_knee:
    female: [3.7e-05, 3.7e-05, 3.9e-05, 0.00013, 0.0015, 0.0038, 0.0039, 0.0037]
    male: [2.5e-05, 2.5e-05, 2.6e-05, 9.2e-05, 0.001, 0.0028, 0.0028, 0.0026]
    source: NHAMCS 2016-19, 45 visits, shrunk towards a model-estimated prior
  osteoarthritis_hand:
    female: [2.0e-05, 2.0e-05, 2.1e-05, 7.2e-05, 0.0008, 0.0019, 0.0021, 0.0015]
    male: [7.6e-06, 7.6e-06, 8.4e-06, 3.4e-05, 0.00033, 0.00067, 0.00091, 0.00089]
    source: NHAMCS 2016-19, 28 visits, shrunk towards a model-estimated prior
  gout:
    female: [2.1e-05, 2.1e-05, 5.5e-05, 0.00044, 0.0013, 0.0024, 0.0027, 0.0019]
    male: [8.2e-05, 7.4e-05, 0.00018, 0.0017, 0.0069, 0.0081, 0.0073, 0.0044]
    source: NHAMCS 2016-19, 131 visits, shrunk towards a model-estimated prior
  bakers_cyst:
    female: [3.9e-06, 3.9e-06, 8.2e-06, 7.2e-05, 0.0003, 0.0005, 0.00051, 0.00035]
    male: [3.9e-06, 3.9e-06, 8.4e-06, 7.9e-05, 0.00026, 0.00031, 0.00031, 0.00027]
    source: NHAMCS 2016-19, 23 visits, shrunk towards a model-estimated prior
  plantar_fasciitis:
    female: [7.7e-06, 7.9e-06, 3.3e-05, 0.0003, 0.00067, 0.0006, 0.00056, 0.00032]
    male: [7.7e-06, 7.9e-06, 3.4e-05, 0.0003, 0.00077, 0.00083, 0.00083, 0.00036]
    source: NHAMCS 2016-19, 20 visits, shrunk towards a model-estimated prior
  vertebral_compression_fracture:
    female: [4.4e-05, 4.3e-05, 4.4e-05, 5.0e-05, 0.00039, 0.0019, 0.0029, 0.0042]
    male: [1.2e-05, 1.3e-05, 1.3e-05, 2.2e-05, 0.00043, 0.0016, 0.0013, 0.0016]
    source: NHAMCS 2016-19, 79 visits, shrunk towards a model-estimated prior
  costochondritis:
    female: [4.7e-05, 0.00032, 0.0019, 0.0027, 0.0029, 0.003, 0.0015, 0.00047]
    male: [2.9e-05, 0.00021, 0.0014, 0.002, 0.002, 0.0016, 0.00092, 0.00029]
    source: NHAMCS 2016-19, 31 visits, shrunk towards a model-estimated prior
  thoracic_back_strain:
    female: [8.3e-06, 3.7e-05, 0.00033, 0.00082, 0.00078, 0.00086, 0.00066, 0.00024]
    male: [8.3e-06, 3.6e-05, 0.00026, 0.00049, 0.00067, 0.00074, 0.00039, 0.00016]
    source: NHAMCS 2016-19, 84 visits, shrunk towards a model-estimated prior
  exercise_muscle_soreness:
    female: [1.3e-05, 9.5e-05, 0.00071, 0.00087, 0.0009, 0.00071, 0.00037, 7.7e-05]
    male: [1.2e-05, 8.0e-05, 0.00045, 0.00065, 0.00063, 0.00047, 0.00027, 7.5e-05]
    source: NHAMCS 2016-19, 85 visits, shrunk towards a model-estimated prior
  influenza:
    female: [0.013, 0.016, 0.014, 0.0098, 0.0071, 0.0046, 0.0038, 0.0036]
    male: [0.011, 0.014, 0.014, 0.0078, 0.0044, 0.0035, 0.0041, 0.0032]
    source: NHAMCS 2016-19, 607 visits, shrunk towards a model-estimated prior
  acute_bronchitis:
    female: [0.0075, 0.0073, 0.0066, 0.0091, 0.012, 0.014, 0.0098, 0.0058]
    male: [0.0082, 0.0065, 0.0047, 0.0067, 0.0087, 0.0075, 0.0066, 0.0044]
    source: NHAMCS 2016-19, 822 visits, shrunk towards a model-estimated prior
  pneumonia:
    female: [0.0079, 0.0073, 0.0059, 0.003, 0.0049, 0.01, 0.015, 0.014]
    male: [0.0082, 0.008, 0.0047, 0.0036, 0.005, 0.0083, 0.012, 0.013]
    source: NHAMCS 2016-19, 697 visits, shrunk towards a model-estimated prior
  atypical_pneumonia:
    female: [0.00068, 0.002, 0.0022, 0.0014, 0.0017, 0.001, 0.00014, 3.1e-05]
    male: [0.00075, 0.0022, 0.0019, 0.0016, 0.0018, 0.00092, 0.00013, 3.0e-05]
    source: NHAMCS 2016-19, 92 visits, shrunk towards a model-estimated prior
  bronchiolitis:
    female: [0.029, 0.011, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    male: [0.028, 0.014, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    source: NHAMCS 2016-19, 213 visits, shrunk towards a model-estimated prior
  asthma_attack:
    female: [0.0035, 0.0079, 0.0091, 0.0075, 0.0079, 0.0081, 0.0035, 0.00077]
    male: [0.0046, 0.011, 0.012, 0.0077, 0.0052, 0.0038, 0.0018, 0.00068]
    source: NHAMCS 2016-19, 447 visits, shrunk towards a model-estimated prior
  asthma_chronic:
    female: [0.0032, 0.009, 0.011, 0.009, 0.0092, 0.006, 0.0012, 0.00022]
    male: [0.0042, 0.012, 0.015, 0.0092, 0.0062, 0.003, 0.00072, 0.00021]
    source: NHAMCS 2016-19, 468 visits, shrunk towards a model-estimated prior
  copd_stable:
    female: [0.0, 0.0, 0.0, 0.00019, 0.0014, 0.0042, 0.005, 0.0035]
    male: [0.0, 0.0, 0.0, 0.00019, 0.0014, 0.0031, 0.0038, 0.0038]
    source: NHAMCS 2016-19, 56 visits, shrunk towards a model-estimated prior
  copd_exacerbation:
    female: [0.0, 0.0, 0.0, 0.00027, 0.0033, 0.015, 0.016, 0.0098]
    male: [0.0, 0.0, 0.0, 0.00019, 0.0022, 0.012, 0.013, 0.011]
    source: NHAMCS 2016-19, 439 visits, shrunk towards a model-estimated prior
  pulmonary_embolism:
    female: [1.2e-05, 1.4e-05, 0.00011, 0.00057, 0.0012, 0.0011, 0.0016, 0.0015]
    male: [1.2e-05, 1.4e-05, 0.00011, 0.00057, 0.00092, 0.0011, 0.0015, 0.0015]
    source: NHAMCS 2016-19, 58 visits, shrunk towards a model-estimated prior
  pleural_effusion:
    female: [6.9e-06, 7.2e-06, 8.9e-06, 3.1e-05, 0.00021, 0.00041, 0.00055, 0.00091]
    male: [6.9e-06, 6.9e-06, 7.6e-06, 3.0e-05, 0.00029, 0.00096, 0.001, 0.00071]
    source: NHAMCS 2016-19, 34 visits, shrunk towards a model-estimated prior
  pleurisy:
    female: [6.7e-06, 3.4e-05, 0.00034, 0.00054, 0.00066, 0.00083, 0.00041, 9.8e-05]
    male: [6.7e-06, 3.0e-05, 0.00024, 0.00046, 0.00044, 0.00042, 0.00024, 9.0e-05]
    source: NHAMCS 2016-19, 43 visits, shrunk towards a model-estimated prior
  depression:
    female: [0.00012, 0.00081, 0.0078, 0.011, 0.0078, 0.0059, 0.003, 0.0018]
    male: [6.6e-05, 0.00038, 0.0033, 0.0081, 0.0081, 0.0061, 0.0031, 0.0018]
    source: NHAMCS 2016-19, 483 visits, shrunk towards a model-estimated prior
  suicidal_crisis:
    female: [6.4e-05, 0.00048, 0.0029, 0.004, 0.0024, 0.0019, 0.00097, 0.00039]
    male: [6.5e-05, 0.00041, 0.0026, 0.005, 0.0059, 0.0031, 0.00087, 0.00034]
    source: NHAMCS 2016-19, 400 visits, shrunk towards a model-estimated prior
  generalised_anxiety_disorder:
    female: [9.2e-05, 0.00037, 0.003, 0.0078, 0.0099, 0.0072, 0.005, 0.0022]
    male: [4.8e-05, 0.0002, 0.0017, 0.0044, 0.0057, 0.0039, 0.0024, 0.0011]
    source: NHAMCS 2016-19, 275 visits, shrunk towards a model-estimated prior
  panic_disorder:
    female: [0.00013, 0.00056, 0.0031, 0.0085, 0.01, 0.008, 0.0029, 0.00074]
    male: [6.4e-05, 0.00031, 0.002, 0.006, 0.0067, 0.0044, 0.0013, 0.0003]
    source: NHAMCS 2016-19, 281 visits, shrunk towards a model-estimated prior
  adjustment_disorder:
    female: [2.1e-05, 0.00016, 0.0012, 0.0014, 0.0013, 0.0013, 0.0011, 0.00051]
    male: [2.1e-05, 0.00014, 0.00098, 0.0016, 0.0013, 0.001, 0.00074, 0.00046]
    source: NHAMCS 2016-19, 166 visits, shrunk towards a model-estimated prior
  bipolar_disorder:
    female: [3.0e-05, 0.00014, 0.00098, 0.0022, 0.0022, 0.0022, 0.00059, 0.0001]
    male: [2.9e-05, 0.00014, 0.00095, 0.0019, 0.0027, 0.002, 0.00065, 0.00012]
    source: NHAMCS 2016-19, 181 visits, shrunk towards a model-estimated prior
  schizophrenia:
    female: [2.8e-05, 0.00013, 0.00073, 0.0012, 0.0017, 0.0013, 0.00033, 5.5e-05]
    male: [3.8e-05, 0.00017, 0.0012, 0.0038, 0.0043, 0.0022, 0.00035, 6.7e-05]
    source: NHAMCS 2016-19, 249 visits, shrunk towards a model-estimated prior
  insomnia_disorder:
    female: [1.0e-05, 1.2e-05, 9.7e-05, 0.00058, 0.001, 0.0012, 0.00084, 0.00065]
    male: [7.0e-06, 8.0e-06, 7.1e-05, 0.00042, 0.00062, 0.00081, 0.00071, 0.00067]
    source: NHAMCS 2016-19, 25 visits, shrunk towards a model-estimated prior
  adhd:
    female: [0.00022, 0.00058, 0.00073, 0.0006, 0.00018, 1.2e-05, 7.5e-06, 7.5e-06]
    male: [0.00049, 0.0013, 0.0022, 0.0016, 0.00038, 2.8e-05, 1.7e-05, 1.7e-05]
    source: NHAMCS 2016-19, 39 visits, shrunk towards a model-estimated prior
  alcohol_use_disorder:
    female: [9.9e-06, 1.6e-05, 0.00019, 0.00074, 0.00096, 0.0011, 0.00071, 0.00035]
    male: [2.3e-05, 3.5e-05, 0.0004, 0.0017, 0.0026, 0.0031, 0.002, 0.00078]
    source: NHAMCS 2016-19, 109 visits, shrunk towards a model-estimated prior
  alcohol_intoxication:
    female: [6.8e-05, 0.00032, 0.0018, 0.0042, 0.0049, 0.0058, 0.0027, 0.0008]
    male: [0.00014, 0.00047, 0.0025, 0.0086, 0.013, 0.016, 0.0082, 0.0018]
    source: NHAMCS 2016-19, 521 visits, shrunk towards a model-estimated prior
  alcohol_withdrawal:
    female: [4.1e-06, 5.0e-06, 5.2e-05, 0.00026, 0.0004, 0.00041, 0.00035, 0.00018]
    male: [1.2e-05, 1.5e-05, 0.00015, 0.00077, 0.0014, 0.0014, 0.001, 0.00051]
    source: NHAMCS 2016-19, 27 visits, shrunk towards a model-estimated prior
  opioid_withdrawal:
    female: [1.2e-05, 4.2e-05, 0.00043, 0.0011, 0.0012, 0.00089, 0.00051, 0.00018]
    male: [2.0e-05, 6.3e-05, 0.00059, 0.0018, 0.0027, 0.002, 0.00086, 0.00028]
    source: NHAMCS 2016-19, 107 visits, shrunk towards a model-estimated prior
  opioid_use_disorder:
    female: [2.4e-06, 8.4e-06, 9.3e-05, 0.00022, 0.00023, 0.0002, 0.00012, 3.9e-05]
    male: [4.0e-06, 1.3e-05, 0.00014, 0.00036, 0.00044, 0.00037, 0.0002, 6.3e-05]
    source: NHAMCS 2016-19, 22 visits, shrunk towards a model-estimated prior
  delusional_disorder:
    female: [2.3e-06, 2.4e-06, 1.0e-05, 8.1e-05, 0.00019, 0.00027, 0.00021, 0.00018]
    male: [2.3e-06, 2.4e-06, 9.5e-06, 8.0e-05, 0.00026, 0.00026, 0.00018, 0.00012]
    source: NHAMCS 2016-19, 30 visits, shrunk towards a model-estimated prior
  schizoaffective_disorder:
    female: [3.0e-06, 1.4e-05, 0.00011, 0.00019, 0.00024, 0.00017, 3.8e-05, 7.6e-06]
    male: [3.0e-06, 1.4e-05, 0.00011, 0.00021, 0.00028, 0.00025, 4.9e-05, 7.9e-06]
    source: NHAMCS 2016-19, 94 visits, shrunk towards a model-estimated prior
  brief_psychotic_disorder:
    female: [2.7e-06, 1.2e-05, 0.0001, 0.00018, 0.00021, 0.00017, 4.7e-05, 1.0e-05]
    male: [2.7e-06, 1.2e-05, 0.00011, 0.00026, 0.00026, 0.00021, 5.0e-05, 1.0e-05]
    source: NHAMCS 2016-19, 30 visits, shrunk towards a model-estimated prior
  seasonal_depression:
    female: [2.4e-06, 1.1e-05, 8.9e-05, 0.00016, 0.00021, 0.00019, 7.0e-05, 1.8e-05]
    male: [2.4e-06, 1.1e-05, 0.00011, 0.00026, 0.00023, 0.00016, 6.5e-05, 1.8e-05]
    source: NHAMCS 2016-19, 28 visits, shrunk towards a model-estimated prior
  migraine:
    female: [0.00023, 0.0013, 0.0071, 0.013, 0.017, 0.013, 0.0044, 0.00084]
    male: [8.4e-05, 0.00052, 0.0021, 0.0037, 0.0045, 0.0031, 0.0012, 0.00034]
    source: NHAMCS 2016-19, 429 visits, shrunk towards a model-estimated prior
  tension_headache:
    female: [4.5e-05, 0.00023, 0.0023, 0.0036, 0.0041, 0.004, 0.0019, 0.00058]
    male: [3.2e-05, 0.00014, 0.0012, 0.0026, 0.0026, 0.0022, 0.0013, 0.00046]
    source: NHAMCS 2016-19, 56 visits, shrunk towards a model-estimated prior
  ischaemic_stroke:
    female: [7.7e-05, 7.6e-05, 7.6e-05, 0.0001, 0.0012, 0.0065, 0.0098, 0.0095]
    male: [7.7e-05, 7.6e-05, 7.6e-05, 0.0001, 0.0011, 0.0059, 0.0093, 0.0086]
    source: NHAMCS 2016-19, 146 visits, shrunk towards a model-estimated prior
  transient_ischaemic_attack:
    female: [2.8e-05, 2.8e-05, 2.8e-05, 5.0e-05, 0.00061, 0.0021, 0.0032, 0.0032]
    male: [2.8e-05, 2.8e-05, 2.8e-05, 5.6e-05, 0.00078, 0.0025, 0.0037, 0.0026]
    source: NHAMCS 2016-19, 101 visits, shrunk towards a model-estimated prior
  intracerebral_haemorrhage:
    female: [5.7e-06, 5.7e-06, 6.1e-06, 1.5e-05, 0.00017, 0.00057, 0.00065, 0.00087]
    male: [5.7e-06, 5.7e-06, 5.9e-06, 1.5e-05, 0.00016, 0.00042, 0.0005, 0.0005]
    source: NHAMCS 2016-19, 26 visits, shrunk towards a model-estimated prior
  subdural_haematoma:
    female: [6.7e-06, 6.7e-06, 6.7e-06, 8.3e-06, 9.4e-05, 0.00054, 0.00064, 0.0009]
    male: [1.2e-05, 1.2e-05, 1.3e-05, 1.7e-05, 0.00014, 0.00075, 0.0013, 0.0012]
    source: NHAMCS 2016-19, 48 visits, shrunk towards a model-estimated prior
  epilepsy:
    female: [0.0033, 0.003, 0.0039, 0.0046, 0.0049, 0.0037, 0.0021, 0.0018]
    male: [0.0032, 0.004, 0.0043, 0.0057, 0.0048, 0.0049, 0.003, 0.0022]
    source: NHAMCS 2016-19, 169 visits, shrunk towards a model-estimated prior
  febrile_seizure:
    female: [0.0071, 0.0095, 0.0062, 0.0, 0.0, 0.0, 0.0, 0.0]
    male: [0.0066, 0.0078, 0.0062, 0.0, 0.0, 0.0, 0.0, 0.0]
    source: NHAMCS 2016-19, 54 visits, shrunk towards a model-estimated prior
  bells_palsy:
    female: [2.1e-05, 0.00014, 0.00087, 0.0012, 0.0014, 0.0014, 0.00084, 0.0005]
    male: [2.1e-05, 0.00015, 0.00092, 0.001, 0.0014, 0.0016, 0.0012, 0.00052]
    source: NHAMCS 2016-19, 54 visits, shrunk towards a model-estimated prior
  alzheimers_disease:
    female: [0.0, 0.0, 0.0, 0.0, 0.00031, 0.0012, 0.0029, 0.0045]
    male: [0.0, 0.0, 0.0, 0.0, 0.00019, 0.00073, 0.002, 0.0023]
    source: NHAMCS 2016-19, 45 visits, shrunk towards a model-estimated prior
  carpal_tunnel_syndrome:
    female: [1.3e-05, 1.4e-05, 5.8e-05, 0.00056, 0.0014, 0.001, 0.00089, 0.00051]
    male: [5.2e-06, 5.3e-06, 2.2e-05, 0.00021, 0.00066, 0.00051, 0.00041, 0.00025]
    source: NHAMCS 2016-19, 27 visits, shrunk towards a model-estimated prior
  central_post_stroke_pain:
    female: [1.1e-06, 1.1e-06, 1.1e-06, 2.9e-06, 3.9e-05, 0.0001, 8.9e-05, 8.1e-05]
    male: [1.1e-06, 1.1e-06, 1.1e-06, 3.0e-06, 4.8e-05, 0.00012, 9.7e-05, 9.6e-05]
    source: NHAMCS 2016-19, 24 visits, shrunk towards a model-estimated prior
  early_pregnancy:
    female: [0.0, 0.0, 0.0037, 0.0069, 0.0049, 0.0022, 0.0, 0.0]
    male: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    source: NHAMCS 2016-19, 94 visits, shrunk towards a model-estimated prior
  ectopic_pregnancy:
    female: [0.0, 0.0, 0.0018, 0.0027, 0.0037, 0.0019, 0.0, 0.0]
    male: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    source: NHAMCS 2016-19, 30 visits, shrunk towards a model-estimated prior
  threatened_miscarriage:
    female: [0.0, 0.0, 0.012, 0.025, 0.022, 0.0088, 0.0, 0.0]
    male: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    source: NHAMCS 2016-19, 235 visits, shrunk towards a model-estimated prior
  miscarriage:
    female: [0.0, 0.0, 0.0027, 0.005, 0.006, 0.0031, 0.0, 0.0]
    male: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    source: NHAMCS 2016-19, 92 visits, shrunk towards a model-estimated prior
  hyperemesis_gravidarum:
    female: [0.0, 0.0, 0.0038, 0.0071, 0.0049, 0.0021, 0.0, 0.0]
    male: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    source: NHAMCS 2016-19, 66 visits, shrunk towards a model-estimated prior
  gestational_diabetes:
    female: [0.0, 0.0, 0.00053, 0.00075, 0.00091, 0.00054, 0.0, 0.0]
    male: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    source: NHAMCS 2016-19, 20 visits, shrunk towards a model-estimated prior
  term_labour:
    female: [0.0, 0.0, 0.00062, 0.00091, 0.001, 0.00061, 0.0, 0.0]
    male: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    source: NHAMCS 2016-19, 31 visits, shrunk towards a model-estimated prior
  preterm_labour:
    female: [0.0, 0.0, 0.00076, 0.0012, 0.0012, 0.00068, 0.0, 0.0]
    male: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    source: NHAMCS 2016-19, 39 visits, shrunk towards a model-estimated prior
  false_labour:
    female: [0.0, 0.0, 0.00062, 0.00095, 0.00097, 0.00058, 0.0, 0.0]
    male: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    source: NHAMCS 2016-19, 49 visits, shrunk towards a model-estimated prior
  prelabour_rupture_of_membranes:
    female: [0.0, 0.0, 0.00057, 0.00085, 0.00083, 0.00052, 0.0, 0.0]
    male: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    source: NHAMCS 2016-19, 27 visits, shrunk towards a model-estimated prior
  pregnancy_sickness:
    female: [1.7e-05, 7.3e-05, 0.00084, 0.0025, 0.0013, 0.00044, 0.00012, 3.1e-05]
    male: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    source: NHAMCS 2016-19, 60 visits, shrunk towards a model-estimated prior
  cellulitis:
    female: [0.00048, 0.00078, 0.0056, 0.018, 0.023, 0.023, 0.022, 0.022]
    male: [0.00038, 0.00083, 0.005, 0.018, 0.03, 0.031, 0.023, 0.017]
    source: NHAMCS 2016-19, 897 visits, shrunk towards a model-estimated prior
  skin_abscess:
    female: [0.00024, 0.0018, 0.0075, 0.01, 0.011, 0.007, 0.0033, 0.0014]
    male: [0.00024, 0.0015, 0.0047, 0.0081, 0.011, 0.009, 0.0048, 0.0016]
    source: NHAMCS 2016-19, 592 visits, shrunk towards a model-estimated prior
  wound_infection:
    female: [0.00084, 0.00076, 0.00078, 0.00086, 0.0014, 0.0013, 0.00093, 0.00079]
    male: [0.00081, 0.00069, 0.00069, 0.00083, 0.0008, 0.00083, 0.0013, 0.0012]
    source: NHAMCS 2016-19, 52 visits, shrunk towards a model-estimated prior
  impetigo:
    female: [0.008, 0.012, 0.014, 0.0043, 0.0007, 0.00015, 0.00012, 0.00011]
    male: [0.0071, 0.011, 0.01, 0.0039, 0.00066, 0.00014, 0.00012, 0.00011]
    source: NHAMCS 2016-19, 98 visits, shrunk towards a model-estimated prior
  folliculitis:
    female: [2.3e-05, 0.0002, 0.0011, 0.0012, 0.00099, 0.00087, 0.00036, 0.0001]
    male: [2.4e-05, 0.0002, 0.0007, 0.00098, 0.0014, 0.00094, 0.00037, 0.00011]
    source: NHAMCS 2016-19, 40 visits, shrunk towards a model-estimated prior
  paronychia:
    female: [0.00069, 0.00084, 0.00083, 0.0006, 0.00049, 0.00049, 0.00052, 0.00056]
    male: [0.00066, 0.00088, 0.00073, 0.00059, 0.00053, 0.00053, 0.00054, 0.00056]
    source: NHAMCS 2016-19, 25 visits, shrunk towards a model-estimated prior
  ingrown_toenail:
    female: [4.4e-05, 0.0003, 0.001, 0.00094, 0.00089, 0.00071, 0.00015, 3.2e-05]
    male: [4.6e-05, 0.00034, 0.0018, 0.0026, 0.0015, 0.0006, 0.00016, 3.3e-05]
    source: NHAMCS 2016-19, 35 visits, shrunk towards a model-estimated prior
  atopic_eczema:
    female: [0.0042, 0.0042, 0.0042, 0.0041, 0.0018, 0.00014, 4.4e-05, 4.2e-05]
    male: [0.0042, 0.0042, 0.0042, 0.0041, 0.0018, 0.00014, 4.4e-05, 4.2e-05]
    source: NHAMCS 2016-19, 24 visits, shrunk towards a model-estimated prior
  contact_dermatitis:
    female: [0.0002, 0.0012, 0.003, 0.0035, 0.0045, 0.0034, 0.0023, 0.0012]
    male: [0.00022, 0.0019, 0.0055, 0.0036, 0.004, 0.0028, 0.0019, 0.0012]
    source: NHAMCS 2016-19, 123 visits, shrunk towards a model-estimated prior
  nappy_rash:
    female: [0.0056, 0.0063, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    male: [0.0088, 0.0085, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    source: NHAMCS 2016-19, 26 visits, shrunk towards a model-estimated prior
  urticaria:
    female: [0.0046, 0.0074, 0.0071, 0.0064, 0.0051, 0.0036, 0.0023, 0.0024]
    male: [0.0049, 0.0069, 0.0043, 0.0026, 0.0023, 0.0022, 0.0024, 0.0025]
    source: NHAMCS 2016-19, 196 visits, shrunk towards a model-estimated prior
  tinea_corporis:
    female: [0.00059, 0.0011, 0.0015, 0.00092, 0.00075, 0.00099, 0.00025, 4.8e-05]
    male: [0.00071, 0.0014, 0.0012, 0.0009, 0.00076, 0.00062, 0.00021, 4.8e-05]
    source: NHAMCS 2016-19, 36 visits, shrunk towards a model-estimated prior
  tinea_pedis:
    female: [9.1e-06, 6.6e-05, 0.00033, 0.00041, 0.00041, 0.00041, 0.00036, 0.00019]
    male: [1.7e-05, 0.00012, 0.00056, 0.00089, 0.0013, 0.00095, 0.00064, 0.00035]
    source: NHAMCS 2016-19, 21 visits, shrunk towards a model-estimated prior
  scabies:
    female: [0.0008, 0.00089, 0.00091, 0.00073, 0.00076, 0.0007, 0.0006, 0.00063]
    male: [0.0012, 0.0013, 0.0013, 0.00085, 0.00077, 0.00065, 0.0006, 0.00067]
    source: NHAMCS 2016-19, 47 visits, shrunk towards a model-estimated prior
  shingles:
    female: [4.5e-05, 4.5e-05, 6.1e-05, 0.00047, 0.0033, 0.0053, 0.0044, 0.0036]
    male: [4.5e-05, 4.4e-05, 6.3e-05, 0.00054, 0.0036, 0.0039, 0.0036, 0.0042]
    source: NHAMCS 2016-19, 87 visits, shrunk towards a model-estimated prior
  cold_sore:
    female: [4.6e-05, 0.0003, 0.00071, 0.00091, 0.00077, 0.00081, 0.00041, 0.00013]
    male: [4.4e-05, 0.00028, 0.00066, 0.0007, 0.00078, 0.00069, 0.00038, 0.00013]
    source: NHAMCS 2016-19, 29 visits, shrunk towards a model-estimated prior
  angioedema:
    female: [0.00038, 0.00036, 0.00034, 0.00042, 0.00049, 0.0006, 0.00043, 0.00036]
    male: [0.00036, 0.00032, 0.00034, 0.00036, 0.00032, 0.00045, 0.00057, 0.00044]
    source: NHAMCS 2016-19, 55 visits, shrunk towards a model-estimated prior
  allergic_contact_dermatitis:
    female: [1.9e-05, 0.00012, 0.00036, 0.00033, 0.00037, 0.00028, 0.00024, 0.00016]
    male: [1.9e-05, 0.00012, 0.00032, 0.00036, 0.00039, 0.0003, 0.00024, 0.00014]
    source: NHAMCS 2016-19, 30 visits, shrunk towards a model-estimated prior
  cystitis:
    female: [0.028, 0.031, 0.046, 0.063, 0.05, 0.04, 0.039, 0.049]
    male: [0.0066, 0.0036, 0.0041, 0.0054, 0.0081, 0.011, 0.018, 0.021]
    source: NHAMCS 2016-19, 1434 visits, shrunk towards a model-estimated prior
  pyelonephritis:
    female: [0.0039, 0.0032, 0.0057, 0.011, 0.013, 0.0087, 0.0049, 0.0032]
    male: [0.0015, 0.0013, 0.0011, 0.0013, 0.0013, 0.0013, 0.0018, 0.0018]
    source: NHAMCS 2016-19, 221 visits, shrunk towards a model-estimated prior
  ureteric_stone:
    female: [7.7e-05, 0.00014, 0.0016, 0.0068, 0.0088, 0.0085, 0.0055, 0.0019]
    male: [0.00013, 0.0002, 0.0017, 0.0086, 0.013, 0.014, 0.0083, 0.0029]
    source: NHAMCS 2016-19, 602 visits, shrunk towards a model-estimated prior
  acute_kidney_injury:
    female: [3.3e-05, 3.3e-05, 3.3e-05, 6.6e-05, 0.00065, 0.0022, 0.0032, 0.0034]
    male: [3.3e-05, 3.2e-05, 3.4e-05, 8.6e-05, 0.0011, 0.0036, 0.0048, 0.0048]
    source: NHAMCS 2016-19, 155 visits, shrunk towards a model-estimated prior
  chronic_kidney_failure:
    female: [1.4e-05, 1.4e-05, 1.5e-05, 5.3e-05, 0.00056, 0.0012, 0.0018, 0.0013]
    male: [1.4e-05, 1.4e-05, 1.5e-05, 5.4e-05, 0.00057, 0.0011, 0.0015, 0.0021]
    source: NHAMCS 2016-19, 30 visits, shrunk towards a model-estimated prior
  acute_urinary_retention:
    female: [6.5e-06, 6.5e-06, 7.5e-06, 1.8e-05, 0.00023, 0.00069, 0.00057, 0.00064]
    male: [6.0e-05, 6.6e-05, 6.7e-05, 9.4e-05, 0.00085, 0.0041, 0.0068, 0.0061]
    source: NHAMCS 2016-19, 143 visits, shrunk towards a model-estimated prior
  epididymo_orchitis:
    female: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    male: [2.4e-05, 0.00012, 0.0013, 0.0023, 0.0026, 0.0018, 0.0012, 0.00081]
    source: NHAMCS 2016-19, 46 visits, shrunk towards a model-estimated prior
  nongonococcal_urethritis:
    female: [0.0, 0.0, 0.00025, 0.00031, 0.00026, 0.00018, 3.4e-05, 6.6e-06]
    male: [0.0, 0.0, 0.0019, 0.0025, 0.0027, 0.0015, 0.00028, 6.5e-05]
    source: NHAMCS 2016-19, 36 visits, shrunk towards a model-estimated prior
  pearly_penile_papules:
    female: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    male: [4.7e-06, 4.9e-05, 0.00017, 0.00019, 0.00016, 6.2e-05, 1.1e-05, 3.0e-06]
    source: NHAMCS 2016-19, 22 visits, shrunk towards a model-estimated prior
  idiopathic_scrotal_oedema:
    female: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    male: [0.00022, 0.00037, 0.00065, 0.00056, 0.0, 0.0, 0.0, 0.0]
    source: NHAMCS 2016-19, 20 visits, shrunk towards a model-estimated prior
