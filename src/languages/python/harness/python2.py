"""Some judges still offer Python 2, and few machines have it. This translates such a solution into Python 3."""
import ast
import re

TEMPLATE = re.compile(r"^class Solution\(object\)", re.M)  # Only the starter code for Python 2 has `(object)`.
PRINT_STATEMENT = re.compile(r"""^((?:[^#'"\n]*[:;])?[ \t]*print)[ \t]+(?![(=\s])((?:"[^"\n]*"|'[^'\n]*'|[^#;"'\n])+)""", re.M)
NEWER_SYNTAX = (ast.JoinedStr, ast.Nonlocal, ast.AnnAssign, ast.NamedExpr)
RENAMED = {"xrange": "range", "long": "int", "raw_input": "input"}
RENAMED_ATTRIBUTES = {"iteritems": "items", "iterkeys": "keys", "itervalues": "values", "maxint": "maxsize"}
LIST_MAKERS = {"range", "map", "filter", "zip"}
CONSUMERS = {"list", "set", "dict", "tuple", "deque", "sorted", "enumerate", "next", "min", "max", "sum", "join"}

DIVIDE = "def _divide(a, b): return a // b if isinstance(a, int) and isinstance(b, int) else a / b"


def name_of(node):
    """The last name in `a` or `a.b`."""
    return getattr(node, "attr", getattr(node, "id", None))


def is_division(node):
    return isinstance(getattr(node, "op", None), ast.Div)


def is_float(node):
    return name_of(getattr(node, "func", None)) == "float" or isinstance(getattr(node, "value", None), float)


def expects_fraction(node):
    """Whether the node is like `ceil(a / b)`. That suggests Python 3, since Python 2 drops the fraction first."""
    if not isinstance(node, ast.Call) or name_of(node.func) not in ("ceil", "round"):
        return False
    return any(is_division(each) and not any(map(is_float, ast.walk(each))) for each in node.args)


def is_python3(node):
    annotation = getattr(node, "returns", None) or getattr(node, "annotation", None)
    return isinstance(node, NEWER_SYNTAX) or annotation is not None


class Translator(ast.NodeTransformer):
    def __init__(self, tree):
        nodes = list(ast.walk(tree))
        self.own_names = {name_of(node) for node in nodes if isinstance(getattr(node, "ctx", None), ast.Store)}
        self.own_names |= {getattr(node, "name", getattr(node, "arg", None)) for node in nodes}
        self.divides_truly = "division" in self.own_names  # Imported from __future__.
        self.iterated = {getattr(node, "iter", None) for node in nodes}
        for node in nodes:
            if isinstance(node, ast.Call) and name_of(node.func) in CONSUMERS:
                self.iterated.update(node.args)
        self.changes_meaning = False
        self.renames = False

    def call(self, name, place, *arguments):
        self.changes_meaning = True
        return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), list(arguments), []), place)

    def renamed(self, name, table):
        if name not in table or name in self.own_names:
            return name
        self.renames = True
        return table[name]

    def visit_Name(self, node):
        node.id = self.renamed(node.id, RENAMED)
        return node

    def visit_Attribute(self, node):
        node.attr = self.renamed(node.attr, RENAMED_ATTRIBUTES)
        return self.generic_visit(node)

    def visit_Import(self, node):
        for alias in node.names:
            if alias.name == "Queue":
                alias.name, alias.asname, self.renames = "queue", alias.asname or alias.name, True
        return node

    def visit_ImportFrom(self, node):
        if node.module == "Queue":
            node.module, self.renames = "queue", True
        return node

    def visit_Call(self, node):
        makes_list = getattr(node.func, "id", None) in LIST_MAKERS - self.own_names
        evaluates = getattr(node.func, "id", None) in {"input"} - self.own_names
        self.generic_visit(node)
        if evaluates:
            return ast.copy_location(ast.Call(ast.Name("eval", ast.Load()), [node], []), node)
        return self.call("list", node, node) if makes_list and node not in self.iterated else node

    def visit_BinOp(self, node):
        self.generic_visit(node)
        if not is_division(node) or self.divides_truly:
            return node
        return self.call("_divide", node, node.left, node.right)

    def visit_AugAssign(self, node):
        self.generic_visit(node)
        if not is_division(node) or self.divides_truly:
            return node
        current = type(node.target)(**dict(ast.iter_fields(node.target), ctx=ast.Load()))
        return ast.copy_location(ast.Assign([node.target], self.call("_divide", node, current, node.value)), node)


def translated(tree):
    translator = Translator(tree)
    return ast.fix_missing_locations(translator.visit(tree)), translator


def parse(source, name):
    """The source's tree, and whether it was translated."""
    try:
        tree, has_print_statement = ast.parse(source, name), False
    except SyntaxError as error:
        try:
            tree, has_print_statement = ast.parse(PRINT_STATEMENT.sub(r"\1(\2)", source), name), True
        except SyntaxError:
            raise error from None
        if any(map(is_python3, ast.walk(tree))):
            raise
    if any(map(is_python3, ast.walk(tree))):
        return tree, False
    looks_old = TEMPLATE.search(source) and not any(map(expects_fraction, ast.walk(tree)))
    tree, translator = translated(tree)
    if has_print_statement or translator.renames or (looks_old and translator.changes_meaning):
        return tree, True
    return ast.parse(source, name), False


def other_reading(source, name, is_translated):
    """If a `/` could be Python 2's or 3's, returns (the tree for the version not chosen, the line of the `/`)."""
    if "/" not in source.replace("//", "") or not TEMPLATE.search(source):
        return None
    try:
        tree = ast.parse(source, name)
    except SyntaxError:
        return None
    nodes = list(ast.walk(tree))
    lines = [node.lineno for node in nodes if is_division(node) and not any(map(is_float, ast.walk(node)))]
    if not lines or any(map(is_python3, nodes)):
        return None
    as_python2, translator = translated(ast.parse(source, name))
    if translator.renames or translator.divides_truly:
        return None
    return tree if is_translated else as_python2, min(lines)


def as_program(source, name):
    """Like `parse`, for a whole program. A translated one needs the helper `_divide`, so its definition is inserted."""
    tree, is_translated = parse(source, name)
    if is_translated:
        futures = [at for at, each in enumerate(tree.body) if getattr(each, "module", None) == "__future__"]
        tree.body.insert(max(futures, default=-1) + 1, ast.parse(DIVIDE).body[0])
    return tree, is_translated
