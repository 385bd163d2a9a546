// A picture over a sunburst, with rounded corners.
shader_type canvas_item;

uniform vec2 size = vec2(100.0);
// Clockwise from the top left.
uniform vec4 radii;
uniform vec4 inner : source_color;
uniform vec4 outer : source_color;
uniform sampler2D picture : filter_linear_mipmap, repeat_disable;
// The picture's position and size, in the same pixels as size.
uniform vec4 place = vec4(0.0, 0.0, 100.0, 100.0);
uniform vec4 tint : source_color;

void fragment() {
	vec2 at = UV * size;
	vec2 from_sun = at - size * vec2(0.5, 0.44);
	vec3 ground = mix(inner.rgb, outer.rgb, min(1.0, length(from_sun) / (0.62 * length(size))));
	float ray = sin(atan(from_sun.y, from_sun.x) * 18.0) * length(from_sun) / 18.0;
	ground = mix(ground, vec3(1.0), 0.055 * smoothstep(-0.6, 0.6, ray));

	vec2 within = (at - place.xy) / place.zw;
	vec4 paint = texture(picture, within) * tint;
	paint.a *= float(within == clamp(within, 0.0, 1.0));

	vec2 pair = UV.y < 0.5 ? radii.xy : radii.wz;
	float radius = min(UV.x < 0.5 ? pair.x : pair.y, min(size.x, size.y) / 2.0);
	vec2 corner = abs(at - size / 2.0) - size / 2.0 + radius;
	float depth = radius - length(max(corner, 0.0)) - min(max(corner.x, corner.y), 0.0);
	float shade = mix(0.84, 1.0, smoothstep(0.0, size.x * 0.06, depth));
	COLOR *= vec4(mix(ground, paint.rgb, paint.a) * shade, clamp(depth / fwidth(depth), 0.0, 1.0));
}
