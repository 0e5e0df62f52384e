- id: proviso
  name: proviso
  description: Checks the contracts of the analyses on an AADL model.
  language: script
  entry: proviso check
  args: [.]
  files: \.(aadl|aaxl2|ya?ml|pml)$
  pass_filenames: false
