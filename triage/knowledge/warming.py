from models_bn.consultation import consult
from models_bn.findings import Case
from models_bn.networks.cross_check import PgmpyInference
from triage.knowledge.kinds import KINDS
from triage.knowledge.live import current
from triage.knowledge.nearest import nearest_findings


def compile_everything() -> None:
    """Run before the server forks, so that its workers share the result and no patient waits."""
    knowledge = current()
    for kind in KINDS.values():
        knowledge.get(kind)
    # Imports pgmpy's inference, which each worker would otherwise load when it publishes a network.
    PgmpyInference(knowledge.covid.network)
    pack = knowledge.pack
    consult(pack, Case(), text="cough")
    nearest_findings(pack, ["cough"], Case())
