"""QTI 1.2 in Canvas's dialect: a manifest, the assessment, and Canvas's own quiz settings."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from lxml import etree
from lxml.builder import ElementMaker

from quiz.exports.files import as_paragraphs, as_xml
from quiz.exports.paper import Form, Item, Paper

_TYPES = {
    Form.CHOICE: "multiple_choice_question",
    Form.SHORT: "short_answer_question",
    Form.ESSAY: "essay_question",
}
_RESPONSE, _FEEDBACK = "response1", "general_fb"


def _maker(namespace: str) -> ElementMaker:
    return ElementMaker(namespace=namespace, nsmap={None: namespace})


Q = _maker("http://www.imsglobal.org/xsd/ims_qtiasiv1p2")
M = _maker("http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1")
C = _maker("http://canvas.instructure.com/xsd/cccv1p0")


def write_qti(paper: Paper) -> bytes:
    ident = _ident(paper.quiz.public_id)
    items_path, settings_path = f"{ident}/{ident}.xml", f"{ident}/assessment_meta.xml"
    section = Q.section(*(_item(paper, item) for item in paper.items), ident="root_section")
    assessment = Q.questestinterop(Q.assessment(section, ident=ident, title=paper.title))
    settings = C.quiz(
        C.title(paper.title),
        # New Quizzes drops text-only items, so the text travels as the instructions.
        C.description(as_paragraphs(paper.paragraphs)),
        C.shuffle_answers("false"),
        C.quiz_type("assignment"),
        C.points_possible(str(len(paper.items))),
        identifier=ident,
    )
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as package:
        package.writestr("imsmanifest.xml", as_xml(_manifest(ident, items_path, settings_path)))
        package.writestr(items_path, as_xml(assessment))
        package.writestr(settings_path, as_xml(settings))
    return buffer.getvalue()


def _manifest(ident: str, items_path: str, settings_path: str) -> etree._Element:
    settings_ident = f"{ident}_settings"
    return M.manifest(
        M.metadata(M.schema("IMS Content"), M.schemaversion("1.1.3")),
        M.organizations(),
        M.resources(
            M.resource(
                M.file(href=items_path),
                M.dependency(identifierref=settings_ident),
                identifier=ident,
                type="imsqti_xmlv1p2",
            ),
            M.resource(
                M.file(href=settings_path),
                identifier=settings_ident,
                type="associatedcontent/imscc_xmlv1p1/learning-application-resource",
                href=settings_path,
            ),
        ),
        identifier=f"{ident}_manifest",
    )


def _item(paper: Paper, item: Item) -> etree._Element:
    labels = {f"{item.number}{place:02}": words for place, words in enumerate(item.options, 1)}
    fields = {
        "question_type": _TYPES[item.form],
        "points_possible": "1",
        "original_answer_ids": ",".join(labels),
    }
    metadata = [Q.qtimetadatafield(Q.fieldlabel(k), Q.fieldentry(v)) for k, v in fields.items()]
    element = Q.item(
        Q.itemmetadata(Q.qtimetadata(*metadata)),
        Q.presentation(_material(item.prompt), _response(labels)),
        _marking(item, labels),
        ident=_ident(item.public_id),
        title=paper.name_of(item),
    )
    if item.feedback:
        element.append(Q.itemfeedback(Q.flow_mat(_material(item.feedback)), ident=_FEEDBACK))
    return element


def _response(labels: dict[str, str]) -> etree._Element:
    if not labels:
        box = Q.render_fib(Q.response_label(ident="answer1", rshuffle="No"))
        return Q.response_str(box, ident=_RESPONSE, rcardinality="Single")
    choices = [Q.response_label(_material(words), ident=ident) for ident, words in labels.items()]
    return Q.response_lid(Q.render_choice(*choices), ident=_RESPONSE, rcardinality="Single")


def _marking(item: Item, labels: dict[str, str]) -> etree._Element:
    score = Q.decvar(maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
    rules = Q.resprocessing(Q.outcomes(score))
    if item.feedback:
        show = Q.displayfeedback(feedbacktype="Response", linkrefid=_FEEDBACK)
        rules.append(Q.respcondition({"continue": "Yes"}, Q.conditionvar(Q.other()), show))
    if item.form is Form.ESSAY:
        rules.append(Q.respcondition({"continue": "No"}, Q.conditionvar(Q.other())))
        return rules
    # Canvas lists short answers in one condition, and options in one each.
    groups = [[ident] for ident, words in labels.items() if words in item.right]
    for values in groups or [list(item.right)]:
        matches = [Q.varequal(value, respident=_RESPONSE) for value in values]
        full_marks = Q.setvar("100", action="Set", varname="SCORE")
        rules.append(Q.respcondition({"continue": "No"}, Q.conditionvar(*matches), full_marks))
    return rules


def _material(words: str) -> etree._Element:
    return Q.material(Q.mattext(as_paragraphs([words]), texttype="text/html"))


def _ident(public_id: str) -> str:
    return f"askread_{public_id.encode().hex()}"
