/** An import in a library that tree shaking must keep, though the game never takes the path that uses it. */
export interface Cut {
  /** The names of the two files, without `.mjs`. */
  readonly importer: string;
  readonly source: string;
  /** The module that stands in for the source. */
  readonly code: string;
}

const throwing = (name: string): string =>
  `export function ${name}() { throw new Error('library-cuts.ts leaves ${name} out of the build.'); }`;

/** Pixi registers an extension once for each of its types, so one with none is passed over. */
const unregistered = (name: string): string => `export const ${name} = { extension: { type: [] } };`;

const empty = (): string => 'export {};';

/** Each of these `sources` exports one thing, under its file's name. */
const cuts = (importer: string, sources: readonly string[], standIn: (name: string) => string): Cut[] =>
  sources.map((source) => ({ importer, source, code: standIn(source) }));

/** The stage asks for WebGL or Canvas, and skips Pixi's optional extensions. */
const OTHER_PLATFORMS = [
  ...cuts('autoDetectRenderer', ['WebGPURenderer'], throwing),
  ...cuts('browserExt', ['browserAll'], empty),
  ...cuts('webworkerExt', ['webworkerAll'], empty),
  ...cuts('unsafe-eval/init', ['GpuUboSystem'], throwing),
  // A shader may do without its program for WebGPU.
  {
    importer: 'compileHighShaderToProgram',
    source: 'GpuProgram',
    code: 'export const GpuProgram = { from() {} };',
  },
  ...cuts('shader/Shader', ['GpuProgram'], throwing),
];

/** The page's policy forbids `eval`, so `pixi.js/unsafe-eval` replaces these. */
const EVAL = [
  ...cuts('GlUniformGroupSystem', ['generateUniformsSync'], throwing),
  { importer: 'GlShaderSystem', source: 'GenerateShaderSyncCode', code: throwing('generateShaderSyncCode') },
];

/** Every texture is a painted canvas or a render target, and none is read back. */
const OTHER_TEXTURES = [
  ...cuts('pixi.js/lib/index', ['spritesheet/init'], empty),
  ...cuts('rendering/init', ['VideoSource'], unregistered),
  ...cuts('GlTextureSystem', ['glUploadCompressedTextureResource', 'glUploadVideoResource'], throwing),
  ...cuts('SharedSystems', ['ExtractSystem', 'GenerateTextureSystem'], unregistered),
];

/** The scene is sprites and labels, with no masks, filters, meshes, particles or vector drawing. */
const OTHER_SCENERY = [
  ...cuts('rendering/init', ['AlphaMask', 'ColorMask', 'StencilMask'], unregistered),
  ...cuts('SharedSystems', ['AlphaMaskPipe', 'StencilMaskPipe', 'CustomRenderPipe'], unregistered),
  ...cuts('WebGLRenderer', ['GlGraphicsAdaptor', 'GlMeshAdaptor', 'GlStencilSystem'], unregistered),
  ...cuts(
    'CanvasRenderer',
    ['AlphaMaskPipe', 'CanvasStencilMaskPipe', 'CanvasGraphicsAdaptor', 'CustomRenderPipe'],
    unregistered,
  ),
  ...cuts('unsafe-eval/init', ['ParticleBuffer', 'generateParticleUpdatePolyfill'], throwing),
  // Only filters draw to a back buffer, and only other shaders than the sprites' have uniform blocks.
  {
    importer: 'WebGLRenderer',
    source: 'GlBackBufferSystem',
    code: "export class GlBackBufferSystem { static extension = { type: 'webgl-system', name: 'backBuffer' }; }",
  },
  ...cuts('WebGLRenderer', ['GlUboSystem'], unregistered),
  ...cuts('unsafe-eval/init', ['GlUboSystem', 'UboSystem'], throwing),
  {
    importer: 'unsafe-eval/init',
    source: 'generateUboSyncPolyfill',
    code: throwing('generateUboSyncPolyfillSTD40') + throwing('generateUboSyncPolyfillWGSL'),
  },
];

/** These only pass calls on to Pixi's one collector of garbage, for older programs. */
const DEPRECATED = cuts('SharedSystems', ['TextureGCSystem', 'RenderableGCSystem'], unregistered);

/** A label is one line, in one style and one plain colour, and nothing is trimmed. */
const RICH_TEXT = [
  // All of vector drawing would come for two default styles. A plain colour needs only the alpha.
  {
    importer: 'TextStyle',
    source: 'GraphicsContext',
    code: 'export const GraphicsContext = { defaultFillStyle: { alpha: 1 }, defaultStrokeStyle: {} };',
  },
  ...cuts('CanvasTextMetrics', ['measureTaggedText', 'wordWrap'], throwing),
  ...cuts('CanvasTextGenerator', ['getCanvasBoundingBox'], throwing),
  ...cuts('getCanvasFillStyle', ['canvasUtils'], throwing),
  ...['TextStyle', 'getCanvasFillStyle', 'convertFillInputToFillStyle'].flatMap((importer) =>
    cuts(importer, ['FillGradient', 'FillPattern'], throwing),
  ),
];

/** A button's faces are painted at its size, and change at once. */
const BUTTON_EFFECTS = [
  {
    importer: 'pixi.js/lib/index',
    source: 'NineSliceSprite',
    code: throwing('NineSliceSprite') + throwing('NineSlicePlane'),
  },
  { importer: 'FancyButton', source: 'tweedle.js', code: throwing('Tween') + throwing('Group') },
];

export const CUTS: readonly Cut[] = [
  ...OTHER_PLATFORMS,
  ...EVAL,
  ...OTHER_TEXTURES,
  ...OTHER_SCENERY,
  ...DEPRECATED,
  ...RICH_TEXT,
  ...BUTTON_EFFECTS,
];
