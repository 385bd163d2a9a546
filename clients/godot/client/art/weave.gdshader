// A lattice of warp and weft over a glow, in the colour of the rectangle that it fills.
shader_type canvas_item;

uniform float spacing = 22.0;
uniform float threads = 0.05;
uniform float glow = 0.1;
// How much the threads fade towards the edges.
uniform float fade = 1.0;

varying vec2 at;

void vertex() {
	at = VERTEX;
}

void fragment() {
	vec2 across = vec2(at.x * 0.79 + at.y * 0.62, at.x * 0.79 - at.y * 0.62);
	vec2 away = abs(fract(across / spacing) - 0.5) * spacing;
	float thread = 1.0 - smoothstep(0.2, 1.1, min(away.x, away.y));
	float near = 1.0 - smoothstep(0.0, 0.62, length(UV - 0.5));
	COLOR.a *= thread * threads * mix(1.0, near, fade) + near * glow;
}
