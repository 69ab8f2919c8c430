(comment) @ignored
(raw_string_literal) @text

(function_declaration name: (identifier) @function)
(method_declaration name: (field_identifier) @function)
(method_declaration receiver: (parameter_list (parameter_declaration type: [
  (type_identifier) @extended
  (generic_type type: (type_identifier) @extended)
  (pointer_type [(type_identifier) @extended (generic_type type: (type_identifier) @extended)])]))) @extension
(type_spec name: (type_identifier) @class type: (struct_type))

(call_expression function: [
  (identifier) @call
  (selector_expression field: (field_identifier) @call)
  (index_expression operand: [(identifier) @call (selector_expression field: (field_identifier) @call)])])
(composite_literal type: [(type_identifier) @call (qualified_type name: (type_identifier) @call)])
(argument_list [(identifier) @mention (selector_expression field: (field_identifier) @mention)])
(keyed_element value: (literal_element [(identifier) @mention (selector_expression field: (field_identifier) @mention)]))

(for_statement . [(block) (for_clause) (binary_expression) (unary_expression) (identifier) (true)]) @loop
(for_statement (range_clause) @_over (#not-match? @_over ",")) @loop
(binary_expression operator: ["<" "<=" ">" ">="]) @comparison

(parameter_declaration name: (identifier) @variable type: (_) @type)
(field_declaration name: (field_identifier) @variable type: (_) @type)

(import_spec path: (interpreted_string_literal (interpreted_string_literal_content) @path))
(import_spec name: (package_identifier) @alias)
(import_spec) @import
