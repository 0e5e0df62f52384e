root: Car::Body.impl
domains: [domain.yaml]
contracts: [contract.yaml]
