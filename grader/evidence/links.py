"""How near each passage is to the agent, along nesting and names."""

import heapq
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import count

from grader.evidence.outline import Outline, Passage

# The share of nearness that survives one step.
TO_PARENT, TO_CHILD, TO_MEMBER = 0.9, 0.95, 0.72
TO_DEFINITION, TO_USE = 0.85, 0.7
FARTHEST = 0.1
MAX_NAMESAKES = 8
MAX_USES = 100

_NAME = re.compile(r"(?<!\w)[A-Za-z_]\w{2,}+(?!=[^=])")  # not the keyword of an argument


Link = tuple[Passage, float]  # with how sure it is


class Links:
    """Names are matched by their spelling alone, so that this errs in other ways than extraction does."""

    def __init__(self, outlines: Sequence[Outline]) -> None:
        self.definitions, self.uses = cache(self._find_definitions), cache(self._find_uses)
        self._names: dict[Passage, list[str]] = {}
        self._definitions: defaultdict[str, list[Passage]] = defaultdict(list)
        self._locals: defaultdict[tuple[Passage, str], list[Passage]] = defaultdict(list)
        self._uses: defaultdict[str, list[Passage]] = defaultdict(list)
        self._local_uses: defaultdict[tuple[Passage, str], list[Passage]] = defaultdict(list)
        for passage in (passage for outline in outlines for passage in outline.passages):
            if passage.is_prose or passage.is_import:
                continue
            names = dict.fromkeys(_NAME.findall(passage.text))
            self._names[passage] = [name for name in names if name != passage.defines or not passage.is_callable]
            scope = _scope(passage)
            for name in self._names[passage]:
                self._uses[name].append(passage)
                self._local_uses[scope, name].append(passage)
            if passage.defines and (passage.is_callable or not _is_argument(passage)):
                self._locals[scope, passage.defines].append(passage)
                if _is_shared(passage, scope):
                    self._definitions[passage.defines].append(passage)

    def _find_definitions(self, passage: Passage) -> list[Link]:
        """What stands behind the names in a passage."""
        scope, root, links = _scope(passage), passage.file.root, []
        for name in self._names.get(passage, ()):
            found = self._locals.get((scope, name)) or self._locals.get((root, name)) or self._definitions.get(name)
            if found and len(found) <= MAX_NAMESAKES:
                links += [(definition, len(found) ** -0.5) for definition in found if definition is not passage]
        return links

    def _find_uses(self, passage: Passage) -> list[Link]:
        name, scope = passage.defines, _scope(passage)
        if not 0 < len(self._locals.get((scope, name), ())) <= MAX_NAMESAKES:
            return []
        namesakes = len(self._definitions[name]) if _is_shared(passage, scope) else 0
        if 0 < namesakes <= MAX_NAMESAKES and len(self._uses[name]) <= MAX_USES:
            found = [use for use in self._uses[name] if use is not passage]
        else:
            found = [use for use in self._local_uses[scope, name][:MAX_USES] if use.rows[0] > passage.rows[0]]
        sure = (len(found) * max(namesakes, 1)) ** -0.25 if found else 0
        return [(use, sure) for use in found]

    def nearness(self, anchors: Mapping[Passage, float]) -> dict[Passage, float]:
        order = count()
        queue = [(-strength, next(order), passage) for passage, strength in anchors.items()]
        heapq.heapify(queue)
        near: dict[Passage, float] = {}
        queued = dict(anchors)

        def reach(links: Iterable[Link], strength: float, share: float) -> None:
            for neighbour, sure in links:
                if (value := strength * (share * sure)) >= FARTHEST and value > queued.get(neighbour, 0):
                    queued[neighbour] = value
                    heapq.heappush(queue, (-value, next(order), neighbour))

        while queue:
            negated, _, passage = heapq.heappop(queue)
            if passage not in near:
                strength = near[passage] = -negated
                nested = [(child, TO_MEMBER if child.is_callable else TO_CHILD) for child in passage.children]
                reach([(passage.parent, TO_PARENT), *nested] if passage.parent else nested, strength, 1)
                reach(self.definitions(passage), strength, TO_DEFINITION)
                if passage.defines:
                    reach(self.uses(passage), strength, TO_USE)
        return near


def _scope(passage: Passage) -> Passage:
    return passage.function or passage.file.root


def _is_shared(passage: Passage, scope: Passage) -> bool:
    """Whether other functions can name it."""
    is_field = passage.text.lstrip().startswith(("self.", "this.")) or "class " in scope.text
    return passage.is_callable or scope.parent is None or is_field


def _is_argument(passage: Passage) -> bool:
    parent = passage.parent
    is_in_call = parent is not None and parent.parent is not None and not parent.is_block
    return is_in_call and passage.text.lstrip().startswith(f"{passage.defines}=")
