[(line_comment) (block_comment)] @ignored
((attribute_item) @_test . [(mod_item) (function_item)] @ignored (#match? @_test "^#.(cfg.(all.)?|\\w+::)?test"))
[(string_literal) (raw_string_literal)] @text

(function_item name: (identifier) @function)
(struct_item name: (type_identifier) @class)
(trait_item name: (type_identifier) @class)
(impl_item type: [(type_identifier) @extended (generic_type type: (type_identifier) @extended)]) @extension
(impl_item trait: [
  (type_identifier) @base
  (scoped_type_identifier name: (type_identifier) @base)
  (generic_type type: (type_identifier) @base)])
(attribute_item (attribute . [(identifier) @annotation (scoped_identifier name: (identifier) @annotation)]))

(call_expression function: [
  (identifier) @call
  (field_expression field: (field_identifier) @call)
  (scoped_identifier name: (identifier) @call)
  (generic_function function: [
    (identifier) @call
    (field_expression field: (field_identifier) @call)
    (scoped_identifier name: (identifier) @call)])])
(macro_invocation macro: [(identifier) @call (scoped_identifier name: (identifier) @call)])
; A macro's arguments are not parsed, so a name before a bracket stands for a call there.
(token_tree (identifier) @call . (token_tree . "("))
(struct_expression name: [(type_identifier) @call (scoped_type_identifier name: (type_identifier) @call)])
(arguments [(identifier) @mention (scoped_identifier name: (identifier) @mention)])

[(loop_expression) (while_expression) (for_expression value: (range_expression))] @loop
(token_tree "loop" . (token_tree) @loop)
(binary_expression operator: ["<" "<=" ">" ">="]) @comparison

(parameter pattern: (identifier) @variable type: (_) @type)
(field_declaration name: (field_identifier) @variable type: (_) @type)

(use_declaration argument: [(scoped_identifier) @path (use_as_clause path: (_) @path)])
(use_declaration argument: (scoped_use_list path: (_) @module))
(use_list [
  (identifier) @imported
  (scoped_identifier name: (identifier) @imported)
  (use_as_clause path: (identifier) @imported)])
(use_as_clause alias: (identifier) @alias)
(use_declaration) @import
