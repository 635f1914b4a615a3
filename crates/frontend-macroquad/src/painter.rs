//! Draw lists to triangles.
//!
//! The painter has a GL backend of its own, from macroquad's lower layer, miniquad. macroquad makes
//! its GL objects only once, whereas a page must make them again when its context has been lost.

use gridplay_raster::{Fill, Quad, QuadBuilder};
use gridplay_render::{DrawList, Point, Rect, Rgb, Role};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType,
    BufferUsage, Equation, PassAction, Pipeline, PipelineParams, RenderingBackend, ShaderError,
    ShaderMeta, ShaderSource, UniformBlockLayout, UniformDesc, UniformType, UniformsSource,
    VertexAttribute, VertexFormat, window,
};

use crate::atlas::Atlas;

/// The most quads in one draw call.
const BATCH: usize = 2048;
/// A quad's two triangles, by its corners.
const TRIANGLES: [u16; 6] = [0, 1, 2, 0, 2, 3];
/// The texture coordinates of a quad that has no sprite.
const OFF_TEXTURE: [f32; 2] = [-1.0; 2];

/// Positions are in physical pixels.
const VERTEX_SHADER: &str = "#version 100
attribute vec2 position;
attribute vec2 texcoord;
attribute vec4 color0;
uniform vec2 Screen;
varying highp vec2 uv;
varying mediump vec4 color;
void main() {
    gl_Position = vec4((position / Screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    uv = texcoord;
    color = color0 / 255.0;
}";

/// A quad that is off the texture is one flat colour. The output has its alpha multiplied in.
const FRAGMENT_SHADER: &str = "#version 100
precision mediump float;
uniform sampler2D Texture;
varying highp vec2 uv;
varying mediump vec4 color;
void main() {
    vec4 texel = texture2D(Texture, uv);
    gl_FragColor = (uv.x < -0.5 ? vec4(color.rgb, 1.0) : texel) * color.a;
}";

pub struct Painter {
    gl: Box<dyn RenderingBackend>,
    pipeline: Pipeline,
    indices: BufferId,
    /// One for each batch. They are kept from frame to frame, so there may be more.
    vertex_buffers: Vec<BufferId>,
    builder: QuadBuilder,
    atlas: Atlas,
    background: Rgb,
    batches: Vec<Batch>,
}

struct Batch {
    /// The page of the atlas that its sprites are on, once it has any.
    page: Option<usize>,
    quads: Vec<[Vertex; 4]>,
}

/// Laid out as [`Vertex::ATTRIBUTES`] says.
#[repr(C)]
struct Vertex {
    position: [f32; 2],
    uv: [f32; 2],
    color: [u8; 4],
}

impl Vertex {
    const ATTRIBUTES: [VertexAttribute; 3] = [
        VertexAttribute::new("position", VertexFormat::Float2),
        VertexAttribute::new("texcoord", VertexFormat::Float2),
        VertexAttribute::new("color0", VertexFormat::Byte4),
    ];
}

impl Painter {
    pub fn new() -> Result<Self, ShaderError> {
        let mut gl = window::new_rendering_backend();
        let quad_starts = (0..4 * BATCH as u16).step_by(4);
        let indices: Vec<u16> =
            quad_starts.flat_map(|start| TRIANGLES.map(|corner| start + corner)).collect();
        let indices = BufferSource::slice(&indices);
        Ok(Self {
            pipeline: pipeline(&mut *gl)?,
            indices: gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, indices),
            vertex_buffers: Vec::new(),
            builder: QuadBuilder::default(),
            atlas: Atlas::new(&mut *gl),
            background: Rgb(0),
            batches: Vec::new(),
            gl,
        })
    }

    /// Takes a new draw list.
    pub fn prepare(&mut self, list: &DrawList) {
        let Self { gl, builder, atlas, batches, vertex_buffers, .. } = self;
        builder.build(list);
        batches.clear();
        for &quad in builder.quads() {
            let (page, vertices) = vertices(quad, &mut **gl, atlas, builder);
            add(batches, page, vertices);
        }
        while vertex_buffers.len() < batches.len() {
            let room = BufferSource::empty::<[Vertex; 4]>(BATCH);
            vertex_buffers.push(gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, room));
        }
        for (batch, &buffer) in batches.iter().zip(&*vertex_buffers) {
            gl.buffer_update(buffer, BufferSource::slice(&batch.quads));
        }
        self.background = list.theme.rgb(Role::Background);
    }

    /// Fills the window with the list that was last prepared.
    pub fn draw(&mut self) {
        let [red, green, blue] = self.background.channels().map(|part| f32::from(part) / 255.0);
        let color = Some((red, green, blue, 1.0));
        self.gl.begin_default_pass(PassAction::Clear { color, depth: None, stencil: None });
        self.gl.apply_pipeline(&self.pipeline);
        self.gl.apply_uniforms(UniformsSource::table(&<[f32; 2]>::from(window::screen_size())));
        for (batch, &buffer) in self.batches.iter().zip(&self.vertex_buffers) {
            let texture = self.atlas.page(batch.page.unwrap_or(0)).texture;
            self.gl.apply_bindings_from_slice(&[buffer], self.indices, &[texture]);
            self.gl.draw(0, (TRIANGLES.len() * batch.quads.len()) as i32, 1);
        }
        self.gl.end_render_pass();
        self.gl.commit_frame();
    }
}

fn pipeline(gl: &mut dyn RenderingBackend) -> Result<Pipeline, ShaderError> {
    let uniforms = vec![UniformDesc::new("Screen", UniformType::Float2)];
    let shader = gl.new_shader(
        ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER },
        ShaderMeta { uniforms: UniformBlockLayout { uniforms }, images: vec!["Texture".into()] },
    )?;
    let below = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
    let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::One, below));
    let parameters = PipelineParams { color_blend, ..Default::default() };
    Ok(gl.new_pipeline(&[BufferLayout::default()], &Vertex::ATTRIBUTES, shader, parameters))
}

/// A quad's corners, and the page of the atlas that its sprite is on.
fn vertices(
    quad: Quad,
    gl: &mut dyn RenderingBackend,
    atlas: &mut Atlas,
    builder: &QuadBuilder,
) -> (Option<usize>, [Vertex; 4]) {
    let (rgb, page, uvs) = match quad.fill {
        Fill::Flat(rgb) => (rgb, None, [OFF_TEXTURE; 4]),
        Fill::Sprite(id, from) => {
            let place = atlas.place(gl, builder, id);
            let Point { x, y } = place.origin + from;
            let side = atlas.page(place.page).side as f32;
            let uvs = corners(Rect { x, y, ..quad.rect }).map(|[x, y]| [x / side, y / side]);
            (Rgb(0), Some(place.page), uvs)
        }
    };
    let [red, green, blue] = rgb.channels();
    let color = [red, green, blue, quad.alpha];
    let positions = corners(quad.rect);
    (page, std::array::from_fn(|n| Vertex { position: positions[n], uv: uvs[n], color }))
}

fn add(batches: &mut Vec<Batch>, page: Option<usize>, quad: [Vertex; 4]) {
    match batches.last_mut() {
        Some(last)
            if last.quads.len() < BATCH && last.page.zip(page).is_none_or(|(a, b)| a == b) =>
        {
            last.page = last.page.or(page);
            last.quads.push(quad);
        }
        _ => batches.push(Batch { page, quads: vec![quad] }),
    }
}

fn corners(rect: Rect) -> [[f32; 2]; 4] {
    let [left, top, right, bottom] =
        [rect.x, rect.y, rect.right(), rect.bottom()].map(|n| n as f32);
    [[left, top], [right, top], [right, bottom], [left, bottom]]
}
