/** The sky: a gradient on whatever pixels nothing else has covered. */
import { BufferAttribute, BufferGeometry, Color, GLSL3, Mesh, RawShaderMaterial } from "three";
import { stage } from "../../kit/stage.js";

const VERTEX_GLSL = /* glsl */ `
  uniform vec3 zenith, fogColour;
  uniform float span;
  in vec3 position;
  flat out vec3 high, low;
  out float descent;

  void main() {
    gl_Position = vec4(position.xy, 0.99999, 1.0);
    high = pow(zenith, vec3(1.0 / 2.2));
    low = pow(fogColour, vec3(1.0 / 2.2));
    descent = (1.0 - position.y) / 2.0 / span;
  }
`;

const FRAGMENT_GLSL = /* glsl */ `
  precision mediump float;
  flat in vec3 high, low;
  in float descent;
  out vec4 pixel;

  void main() {
    pixel = vec4(mix(high, low, min(descent, 1.0)), 1.0);
  }
`;

export class Sky extends Mesh {
  zenith = { value: new Color() };
  /** The share of the screen, from the top, over which it pales to the fog's colour. */
  span = { value: 0.35 };

  constructor() {
    const wholeScreen = new Float32Array([-1, -1, 0, 3, -1, 0, -1, 3, 0]);
    super(new BufferGeometry().setAttribute("position", new BufferAttribute(wholeScreen, 3)));
    this.material = new RawShaderMaterial({
      glslVersion: GLSL3,
      vertexShader: VERTEX_GLSL,
      fragmentShader: FRAGMENT_GLSL,
      uniforms: { zenith: this.zenith, span: this.span, fogColour: stage.fogColour },
      depthWrite: false,
    });
    this.name = "sky";
    this.frustumCulled = false;
  }
}
