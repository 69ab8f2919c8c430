(function_definition name: (identifier) @function)
(class_definition name: (identifier) @class)
(class_definition superclasses: (argument_list [
  (identifier) @base
  (attribute attribute: (identifier) @base)
  (subscript value: (identifier) @base)]))

(call function: [(identifier) @call (attribute attribute: (identifier) @call)])
(argument_list [(identifier) @mention (attribute attribute: (identifier) @mention)])
(keyword_argument value: [(identifier) @mention (attribute attribute: (identifier) @mention)])
(pair value: [(identifier) @mention (attribute attribute: (identifier) @mention)])
(list [(identifier) @mention (attribute attribute: (identifier) @mention)])

(while_statement) @loop
(for_statement right: (call function: [(identifier) @_over (attribute attribute: (identifier) @_over)])
  (#any-of? @_over "range" "count" "trange")) @loop
(comparison_operator operators: ["<" "<=" ">" ">="]) @comparison

(typed_parameter (identifier) @variable type: (type) @type)
(typed_default_parameter name: (identifier) @variable type: (type) @type)
(assignment left: [(identifier) @variable (attribute attribute: (identifier) @variable)] type: (type) @type)
(assignment left: [(identifier) @variable (attribute attribute: (identifier) @variable)]
  right: (call function: [(identifier) (attribute)] @type))

(import_statement name: [(dotted_name) @module.whole (aliased_import name: (dotted_name) @module.whole)])
(import_from_statement module_name: (_) @module)
(import_from_statement name: [(dotted_name) @imported (aliased_import name: (dotted_name) @imported)])
(aliased_import alias: (identifier) @alias)
[(import_statement) (import_from_statement)] @import

(decorator [
  (identifier) @annotation
  (attribute attribute: (identifier) @annotation)
  (call function: [(identifier) @annotation (attribute attribute: (identifier) @annotation)])])
