"""Common short forms of English given names."""

_SHORT_FORMS = (
    "abigail:abby alexander:alex alexandra:alex andrew:andy,drew anthony:tony barbara:barb "
    "benjamin:ben catherine:cathy,kate,katie charles:charlie christine:chris christopher:chris "
    "daniel:dan,danny david:dave deborah:debbie donald:don edward:ed,eddie,ted "
    "elizabeth:liz,lizzie,beth,betty frederick:fred gregory:greg jacob:jake james:jim,jimmy,jamie "
    "jeffrey:jeff jennifer:jen,jenny jessica:jess john:johnny jonathan:jon joseph:joe "
    "joshua:josh katherine:kate,kathy,katie kenneth:ken margaret:maggie,meg matthew:matt "
    "michael:mike,mick nathan:nate nicholas:nick oliver:ollie patricia:pat patrick:pat "
    "peter:pete philip:phil rebecca:becky richard:rick,rich,dick robert:rob,bob,bobby ronald:ron "
    "samantha:sam samuel:sam stephen:steve steven:steve susan:sue,susie thomas:tom,tommy "
    "timothy:tim victoria:vicky william:will,bill,billy"
)
_PAIRS = [
    {name, short}
    for name, _, shorts in (entry.partition(":") for entry in _SHORT_FORMS.split())
    for short in shorts.split(",")
]


def forms_of(name: str) -> set[str]:
    """A lower-case name, with its short forms or the names that it is short for."""
    return {name}.union(*(pair for pair in _PAIRS if name in pair))
