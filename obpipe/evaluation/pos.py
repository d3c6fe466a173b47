"""Score part-of-speech tags against treebanks, on the treebanks' own sentences and tokens."""

from collections import Counter
from collections.abc import Sequence

from obpipe.evaluation import labels
from obpipe.evaluation.labels import Pair
from obpipe.evaluation.report import Report
from obpipe.pipeline import Pipeline
from obpipe.training.gold import by_document, treebank_document, up_to_layer
from obpipe.training.treebanks import TreebankSentence

_CONFUSIONS = 15


def evaluate_pos(sentences: Sequence[TreebankSentence], pipeline: Pipeline) -> Report:
    analysis = up_to_layer(pipeline, "Pos")
    documents: list[list[Pair]] = []
    sources: dict[str, list[Pair]] = {}
    for group in by_document(sentences):
        predicted = analysis(treebank_document(group)).layers["Pos"].column("tag")
        documents.append(
            list(zip([tag for sentence in group for tag in sentence.tags], predicted, strict=True))
        )
        sources.setdefault(group[0].source, []).extend(documents[-1])
    pairs = [pair for document in documents for pair in document]
    errors = Counter(pair for pair in pairs if pair[0] != pair[1])
    return {
        "documents": len(documents),
        "tokens": len(pairs),
        "accuracy": labels.accuracy(pairs),
        "accuracy_interval": labels.accuracy_interval(documents),
        "sources": {
            name: {"tokens": len(each), "accuracy": labels.accuracy(each)} for name, each in sources.items()
        },
        "tags": labels.per_label(pairs),
        "confusions": [
            {"gold": gold, "predicted": guess, "count": count}
            for (gold, guess), count in errors.most_common(_CONFUSIONS)
        ],
    }
