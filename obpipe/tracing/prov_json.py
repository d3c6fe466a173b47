"""The graph as W3C PROV-JSON: sentences are entities, applications activities and the pipeline their plan."""

import hashlib
import json
from collections import defaultdict

from obpipe.graph import DerivationGraph
from obpipe.records import Record, json_line


def write(graph: DerivationGraph) -> str:
    statements = _Statements()
    for number, document in enumerate(graph.graph["documents"]):
        _add_document(statements, number, document)
    for node, data in graph.nodes.items():
        if data["kind"] == "application":
            _add_application(statements, graph, node)
        else:
            _add_sentence(statements, graph, node)
    # Ids from different runs must not meet when their files are merged.
    run = hashlib.sha256(json.dumps(graph.graph).encode()).hexdigest()[:16]
    prefixes = {"obpipe": "urn:obpipe:terms:", "run": f"urn:obpipe:run:{run}:"}
    return json_line({"prefix": prefixes, **statements.sections}) + "\n"


class _Statements:
    def __init__(self) -> None:
        self.sections: dict[str, dict[str, Record]] = defaultdict(dict)

    def declare(self, section: str, name: str, type_name: str, attributes: Record) -> None:
        self.sections[section][f"run:{name}"] = {
            "prov:type": {"$": type_name, "type": "xsd:QName"},
            **{
                _qualified(key): json_line(value) if isinstance(value, list | dict) else value
                for key, value in attributes.items()
            },
        }

    def relate(self, relation: str, **roles: str) -> None:
        section = self.sections[relation]
        section[f"_:{relation}{len(section)}"] = {
            f"prov:{role}": f"run:{name}" for role, name in roles.items()
        }


def _qualified(key: str) -> str:
    return "prov:value" if key == "text" else f"obpipe:{key}"


def _add_document(statements: _Statements, number: int, document: Record) -> None:
    def having(*keys: str) -> Record:
        return {key: document[key] for key in keys if key in document}

    statements.declare("entity", f"document{number}", "prov:Collection", having("name", "source_sha256"))
    statements.declare("entity", f"pipeline{number}", "prov:Plan", having("pipeline", "decisions"))
    statements.declare("agent", f"obpipe{number}", "prov:SoftwareAgent", having("version"))


def _add_sentence(statements: _Statements, graph: DerivationGraph, node: str) -> None:
    data = graph.nodes[node]
    statements.declare("entity", node, f"obpipe:{data['kind'].title()}", data)
    if data["kind"] == "source":
        statements.relate("hadMember", collection=f"document{data['document']}", entity=node)
    for cause in graph.predecessors(node):
        if graph.nodes[cause]["kind"] == "source":
            statements.relate("wasDerivedFrom", generatedEntity=node, usedEntity=cause)


def _add_application(statements: _Statements, graph: DerivationGraph, node: str) -> None:
    data = graph.nodes[node]
    (used,) = graph.predecessors(node)
    number = data["document"]
    statements.declare("activity", node, "obpipe:Application", data)
    statements.relate("wasAssociatedWith", activity=node, agent=f"obpipe{number}", plan=f"pipeline{number}")
    statements.relate("used", activity=node, entity=used)
    for product in graph.successors(node):
        statements.relate("wasGeneratedBy", entity=product, activity=node)
        statements.relate("wasDerivedFrom", generatedEntity=product, usedEntity=used, activity=node)
