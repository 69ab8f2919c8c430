[(line_comment) (block_comment)] @ignored
(multiline_string_fragment) @text

(method_declaration name: (identifier) @function)
(constructor_declaration name: (identifier) @function)
(class_declaration name: (identifier) @class)
(interface_declaration name: (identifier) @class)
(record_declaration name: (identifier) @class)
(enum_declaration name: (identifier) @class)
(superclass [(type_identifier) @base (generic_type (type_identifier) @base)])
(type_list [(type_identifier) @base (generic_type (type_identifier) @base)])
(annotation name: [(identifier) @annotation (scoped_identifier name: (identifier) @annotation)])
(marker_annotation name: [(identifier) @annotation (scoped_identifier name: (identifier) @annotation)])

(method_invocation name: (identifier) @call)
(object_creation_expression type: [(type_identifier) @call (generic_type (type_identifier) @call)])
(argument_list (identifier) @mention)
(method_reference (identifier) @mention .)

[(while_statement) (do_statement) (for_statement)] @loop
(binary_expression operator: ["<" "<=" ">" ">="]) @comparison

(formal_parameter type: (_) @type.first name: (identifier) @variable)
(field_declaration type: (_) @type.first declarator: (variable_declarator name: (identifier) @variable))
(local_variable_declaration type: (_) @type.first declarator: (variable_declarator name: (identifier) @variable))

(import_declaration (scoped_identifier) @path)
(import_declaration) @import
