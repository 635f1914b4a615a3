//! Sprites packed into a few large textures, so that a frame takes few draw calls.

use gridplay_raster::{QuadBuilder, Sprite, SpriteId};
use gridplay_render::{Point, Rect};
use macroquad::miniquad::{
    FilterMode, RenderingBackend, TextureAccess, TextureId, TextureParams, TextureSource,
};

/// Every WebGL device has textures of this size.
const PAGE_SIDE: i32 = 2048;

pub struct Atlas {
    generation: u64,
    /// There is always one.
    pages: Vec<Page>,
    /// By the sprite's index.
    places: Vec<Option<Place>>,
}

/// Where a sprite's top left corner is.
#[derive(Clone, Copy)]
pub struct Place {
    pub page: usize,
    pub origin: Point,
}

pub struct Page {
    pub texture: TextureId,
    pub side: i32,
    /// What is left of each row of sprites.
    shelves: Vec<Rect>,
}

impl Atlas {
    pub fn new(gl: &mut dyn RenderingBackend) -> Self {
        Self { generation: 0, pages: vec![Page::new(gl, PAGE_SIDE)], places: Vec::new() }
    }

    /// Finds a sprite, which is uploaded if it is new.
    pub fn place(
        &mut self,
        gl: &mut dyn RenderingBackend,
        builder: &QuadBuilder,
        id: SpriteId,
    ) -> Place {
        if self.generation != builder.generation() {
            self.generation = builder.generation();
            self.places.clear();
            for page in self.pages.drain(1..) {
                gl.delete_texture(page.texture);
            }
            self.pages[0].shelves.clear();
        }
        if self.places.len() <= id.index() {
            self.places.resize(id.index() + 1, None);
        }
        let place = self.places[id.index()].unwrap_or_else(|| self.upload(gl, builder.sprite(id)));
        *self.places[id.index()].insert(place)
    }

    pub fn page(&self, number: usize) -> &Page {
        &self.pages[number]
    }

    fn upload(&mut self, gl: &mut dyn RenderingBackend, sprite: &Sprite) -> Place {
        let (w, h) = sprite.size();
        let place = loop {
            let mut pages = self.pages.iter_mut().enumerate();
            match pages.find_map(|(page, room)| Some(Place { page, origin: room.reserve(w, h)? })) {
                Some(place) => break place,
                None => self.pages.push(Page::new(gl, PAGE_SIDE.max(w).max(h))),
            }
        };
        let rgba = |pixel: &u32| pixel.rotate_left(8).to_be_bytes();
        let bytes: Vec<u8> = sprite.pixels().iter().flat_map(rgba).collect();
        let Point { x, y } = place.origin;
        gl.texture_update_part(self.pages[place.page].texture, x, y, w, h, &bytes);
        place
    }
}

impl Page {
    fn new(gl: &mut dyn RenderingBackend, side: i32) -> Self {
        let parameters = TextureParams {
            width: side as u32,
            height: side as u32,
            min_filter: FilterMode::Nearest,
            mag_filter: FilterMode::Nearest,
            ..Default::default()
        };
        let texture = gl.new_texture(TextureAccess::Static, TextureSource::Empty, parameters);
        Self { texture, side, shelves: Vec::new() }
    }

    /// Takes room on a shelf of about the right height, or starts such a shelf.
    fn reserve(&mut self, w: i32, h: i32) -> Option<Point> {
        let suits = |shelf: &&mut Rect| shelf.w >= w && (h..=h + h / 2 + 4).contains(&shelf.h);
        if let Some(shelf) = self.shelves.iter_mut().find(suits) {
            return Some(shelf.cut_left(w).origin());
        }
        let top = self.shelves.last().map_or(0, |shelf| shelf.bottom());
        if top + h > self.side || w > self.side {
            return None;
        }
        self.shelves.push(Rect::new(w, top, self.side - w, h));
        Some(Point::new(0, top))
    }
}
