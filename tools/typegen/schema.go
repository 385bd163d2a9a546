package main

import "encoding/json"

type object = map[string]any

// jsonSchema describes a line of the protocol. Objects may gain fields in later versions, but actions may not.
func jsonSchema(shapes []*shape) string {
	definitions := object{}
	for _, s := range shapes {
		definitions[s.name] = described(schemaOf(s), s.doc)
	}
	out, _ := json.MarshalIndent(object{ // it holds only strings, numbers and lists of them
		"$comment": generated,
		"$schema":  "https://json-schema.org/draft/2020-12/schema",
		"title":    "A request or a reply of Cardloom's protocol",
		"anyOf":    []object{{"$ref": "#/$defs/Request"}, {"$ref": "#/$defs/Reply"}},
		"$defs":    definitions,
	}, "", "  ")
	return string(out) + "\n"
}

func schemaOf(s *shape) object {
	var choices []object
	switch s.kind {
	case anObject:
		return objectSchema(s.fields, object{}, []string{})
	case anArray:
		if s.length > 0 {
			return object{"type": anArray, "items": reference(s.item), "minItems": s.length, "maxItems": s.length}
		}
		return object{"type": anArray, "items": reference(s.item)}
	case aMap:
		return object{"type": anObject, "additionalProperties": reference(s.item)}
	case anEnum:
		for _, v := range s.values {
			choices = append(choices, described(object{"const": v.text}, v.doc))
		}
		return object{"type": aString, "oneOf": choices}
	case aUnion:
		for _, v := range s.variants {
			first := s.fields[0].name
			choice := objectSchema(v.fields, object{first: object{"const": v.text}}, []string{first})
			choice["additionalProperties"] = s.name != "Action"
			choices = append(choices, described(choice, v.doc))
		}
		return object{"oneOf": choices}
	case digits:
		return object{"type": []kind{anInt, aString}, "minimum": 0, "pattern": "^[0-9]+$"}
	case aValue:
		return object{"type": []kind{aNumber, aString}}
	case anything:
		return object{}
	}
	return object{"type": s.kind}
}

func objectSchema(fields []field, properties object, required []string) object {
	for _, f := range fields {
		property := reference(f.shape)
		if f.nullable {
			property = object{"anyOf": []object{property, {"type": "null"}}}
		}
		properties[f.name] = described(property, f.doc)
		if !f.optional {
			required = append(required, f.name)
		}
	}
	return object{"type": anObject, "properties": properties, "required": required}
}

func reference(s *shape) object {
	if s.name == "" {
		return schemaOf(s)
	}
	return object{"$ref": "#/$defs/" + s.name}
}

func described(schema object, doc string) object {
	if doc != "" {
		schema["description"] = doc
	}
	return schema
}
