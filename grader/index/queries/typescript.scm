(comment) @ignored
(template_string) @text

(function_declaration name: (identifier) @function)
(generator_function_declaration name: (identifier) @function)
(method_definition name: [(property_identifier) (private_property_identifier)] @function)
(variable_declarator name: (identifier) @function value: [(arrow_function) (function_expression)])
(variable_declarator name: (identifier) @function
  value: (call_expression arguments: (arguments . [(arrow_function) (function_expression) (generator_function)])))
(public_field_definition name: (_) @function value: (arrow_function))
(pair key: (property_identifier) @function value: [(arrow_function) (function_expression)])
(class_declaration name: (_) @class)
(abstract_class_declaration name: (_) @class)
(interface_declaration name: (_) @class)
(extends_clause value: [(identifier) @base (member_expression property: (_) @base)])
(implements_clause [(type_identifier) @base (generic_type name: (_) @base)])

(call_expression function: [
  (identifier) @call
  (member_expression property: (_) @call)
  (await_expression [(identifier) @call (member_expression property: (_) @call)])])
(new_expression constructor: [(identifier) @call (member_expression property: (_) @call)])
(arguments [(identifier) @mention (member_expression property: (_) @mention)])
(pair value: (identifier) @mention)
(array (identifier) @mention)
((member_expression object: (member_expression property: (_) @mention) property: (_) @_bind) (#eq? @_bind "bind"))
(shorthand_property_identifier) @mention

(decorator [(identifier) @annotation (call_expression function: (identifier) @annotation)])

[(while_statement) (do_statement) (for_statement)] @loop
(binary_expression operator: ["<" "<=" ">" ">="]) @comparison

(required_parameter pattern: (identifier) @variable type: (type_annotation (_) @type))
(public_field_definition name: (_) @variable type: (type_annotation (_) @type))
(variable_declarator name: (identifier) @variable value: (new_expression constructor: (_) @type))
(assignment_expression left: (member_expression property: (_) @variable) right: (new_expression constructor: (_) @type))

(import_statement source: (string (string_fragment) @module))
(import_specifier name: (_) @imported)
(import_specifier alias: (_) @alias)
(import_clause [(identifier) @whole (namespace_import (identifier) @whole)])
(import_statement) @import
(variable_declarator
  name: [(identifier) @whole (object_pattern (shorthand_property_identifier_pattern) @imported)]
  value: [
    (call_expression function: (identifier) @_require arguments: (arguments (string (string_fragment) @module)))
    (await_expression (call_expression function: (import) arguments: (arguments (string (string_fragment) @module))))]
  (#eq? @_require "require")) @import
