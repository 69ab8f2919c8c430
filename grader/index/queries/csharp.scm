(comment) @ignored
[(verbatim_string_literal) (raw_string_literal) (interpolated_string_expression)] @text

(method_declaration name: (identifier) @function)
(constructor_declaration name: (identifier) @function)
(local_function_statement name: (identifier) @function)
(class_declaration name: (identifier) @class)
(interface_declaration name: (identifier) @class)
(record_declaration name: (identifier) @class)
(base_list [(identifier) @base (generic_name (identifier) @base)])
(attribute name: [(identifier) @annotation (qualified_name name: (identifier) @annotation)])

(invocation_expression function: [
  (identifier) @call
  (generic_name (identifier) @call)
  (member_access_expression name: [(identifier) @call (generic_name (identifier) @call)])
  (conditional_access_expression (member_binding_expression name: (identifier) @call))])
(object_creation_expression type: [
  (identifier) @call
  (generic_name (identifier) @call)
  (qualified_name name: (identifier) @call)])
(argument [(identifier) @mention (member_access_expression name: (identifier) @mention)] .)
(assignment_expression right: (member_access_expression name: (identifier) @mention))

[(while_statement) (do_statement) (for_statement)] @loop
(binary_expression operator: ["<" "<=" ">" ">="]) @comparison

(parameter type: (_) @type.first name: (identifier) @variable)
(variable_declaration type: (_) @type.first (variable_declarator name: (identifier) @variable))
(property_declaration type: (_) @type.first name: (identifier) @variable)
; `Agent agent = new()` calls the type's constructor.
(variable_declaration type: (identifier) @call (variable_declarator (implicit_object_creation_expression)))
