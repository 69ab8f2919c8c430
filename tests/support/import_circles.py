"""A contract for import-linter, whose own ones compare packages and so miss a circle between files."""

from graphlib import CycleError, TopologicalSorter

from importlinter import Contract, ContractCheck, output


class NoCircles(Contract):
    def check(self, graph, verbose):
        # The root package only lists the public names, and loads them when they are used.
        imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules if "." in name}
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as error:
            return ContractCheck(kept=False, metadata={"circle": error.args[1][::-1]})
        return ContractCheck(kept=True)

    def render_broken_contract(self, check):
        output.print_error(" imports ".join(check.metadata["circle"]))
