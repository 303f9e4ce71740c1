//! The picture under the frames: a sheet that is cut into one cell for each.

use std::{io::Cursor, path::Path};

use bevy::{asset::RenderAssetUsages, prelude::*};
use image::{DynamicImage, GrayImage, ImageDecoder, ImageReader, imageops::FilterType};
use keshik_content::{ContentError, read_file};
use keshik_save::Notice;
use keshik_text::tr;
use keshik_vector::Outline;

use crate::{
    Document,
    sketch::bounds,
    tracing::{ground, threshold, trace},
    viewport::Viewport,
};

/// A cell's longer side in units, which makes an animal that fills it about as large as the horse.
const CELL: f32 = 1250.0;
/// A sheet is shrunk to this many pixels, and a cell is traced at this many.
const LARGEST: u32 = 4096;
const TRACED: u32 = 420;

#[derive(Resource)]
pub(crate) struct Reference {
    picture: DynamicImage,
    pub(crate) image: Handle<Image>,
    /// The cells across and down.
    pub(crate) cells: UVec2,
    /// The part of it that holds the cells, in pixels.
    crop: URect,
    /// What is darker is traced. With none, the shade is found for each cell.
    pub(crate) threshold: Option<u8>,
}

/// Phones store a photograph as the sensor saw it, with a note of which way is up.
fn upright(reader: ImageReader<Cursor<Vec<u8>>>) -> image::ImageResult<DynamicImage> {
    let mut decoder = reader.into_decoder()?;
    image::Limits::default().reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}

impl Reference {
    pub(crate) fn load(world: &mut World, path: &Path) -> Result<(), ContentError> {
        let reader = ImageReader::new(Cursor::new(read_file(path)?)).with_guessed_format();
        let decoded = reader.map_err(Into::into).and_then(upright);
        let mut picture = decoded.map_err(|error| {
            ContentError::new(
                path.display(),
                format!("this is not a PNG or JPEG picture that can be read ({error})"),
            )
        })?;
        if picture.width().max(picture.height()) > LARGEST {
            picture = picture.thumbnail(LARGEST, LARGEST);
        }
        let image = world.add_asset(Image::from_dynamic(
            picture.to_rgba8().into(),
            true,
            RenderAssetUsages::default(),
        ));
        let crop = URect::new(0, 0, picture.width(), picture.height());
        world.insert_resource(Self { picture, image, cells: UVec2::ONE, crop, threshold: None });
        world.resource_mut::<Viewport>().refit = true;
        Ok(())
    }

    /// Shows all of the picture, as one cell.
    pub(crate) fn uncrop(&mut self) {
        (self.crop, self.cells) = (URect::new(0, 0, self.picture.width(), self.picture.height()), UVec2::ONE);
    }

    /// Keeps what lies within this box of the art. One that holds next to nothing is passed over.
    pub(crate) fn crop_to(&mut self, boxed: Rect) {
        let (area, cell) = (self.area(), self.cell(0).as_rect());
        let [min, max] =
            [boxed.min, boxed.max].map(|corner| cell.min + (corner - area.min) / area.size() * cell.size());
        let kept = Rect::from_corners(min, max).intersect(cell).as_urect();
        if kept.size().min_element() >= 16 {
            self.crop = kept;
        }
    }

    /// A frame's cell, in the sheet's pixels. Past the last they begin again.
    pub(crate) fn cell(&self, frame: usize) -> URect {
        let (size, index) = (self.crop.size(), frame as u32 % self.cells.element_product());
        let corner =
            self.crop.min + UVec2::new(index % self.cells.x, index / self.cells.x) * size / self.cells;
        URect::from_corners(corner, corner + (size / self.cells).max(UVec2::ONE))
    }

    /// Where a cell lies in the art: on the origin, and centred over it.
    pub(crate) fn area(&self) -> Rect {
        let size = self.cell(0).size().as_vec2();
        let size = size * CELL / size.max_element();
        Rect::new(-size.x / 2.0, -size.y, size.x / 2.0, 0.0)
    }

    fn trace(&self, frame: usize, colour: Srgba) -> Option<Outline> {
        let (cell, area) = (self.cell(frame), self.area());
        let cut = self
            .picture
            .crop_imm(cell.min.x, cell.min.y, cell.width(), cell.height())
            .resize(TRACED, TRACED, FilterType::Triangle)
            .to_luma_alpha8();
        // A picture on nothing is traced by its opacity, whatever its colour.
        let clear = cut.pixels().filter(|pixel| pixel[1] < 128).count() > cut.pixels().len() / 20
            && self.threshold.is_none();
        let mut grey = GrayImage::from_fn(cut.width(), cut.height(), |x, y| {
            [(cut[(x, y)][0] * u8::from(!clear)).max(255 - cut[(x, y)][1])].into()
        });
        let threshold = self.threshold.unwrap_or_else(|| threshold(&grey));
        // Where the cell shows the ground, that is left out and the figure stands on the cell's foot.
        let ground = ground(&grey, threshold).filter(|_| !clear).unwrap_or(grey.height());
        grey.enumerate_pixels_mut().filter(|(_, y, _)| *y >= ground).for_each(|(.., shade)| shade[0] = 255);
        let (size, drop) =
            (UVec2::from(grey.dimensions()).as_vec2(), Vec2::Y * (grey.height() - ground) as f32);
        let place = |pixel: &Vec2| (area.min + (*pixel + drop) / size * area.size()).round();
        let mut rings = trace(&grey, threshold).into_iter().map(|ring| ring.iter().map(place).collect());
        Some(Outline::new(colour, rings.next()?, rings.collect()))
    }
}

/// A button's action that traces this frame's cell, or `every` cell into its own frame.
pub(crate) fn trace_cells(every: bool) -> impl Fn(&mut World) + Clone {
    move |world| {
        let traced = world.resource_scope(|world, mut document: Mut<Document>| {
            let reference = world.get_resource::<Reference>().ok_or_else(|| tr!("editor-no-reference"))?;
            let (first, blank) = (document.frame, document.sketch.frames.iter().all(Vec::is_empty));
            let frames = if every { 0..reference.cells.element_product() as usize } else { first..first + 1 };
            let mut found: Result<(), String> = Err(tr!("editor-nothing-to-trace"));
            for frame in frames {
                let count = document.sketch.frames.len().max(frame + 1);
                document.sketch.frames.resize(count, Vec::new());
                document.turn_to(frame);
                if let Some(shape) = reference.trace(frame, document.colour) {
                    document.add_shape(shape);
                    found = Ok(());
                }
            }
            // A first tracing stands on its lowest point.
            if let Some(around) = bounds(document.sketch.frames.iter().flatten()).filter(|_| blank) {
                document.sketch.hot_spot = Vec2::new(around.center().x.round(), around.max.y);
            }
            document.turn_to(first);
            document.settle();
            found
        });
        world.write_message_batch(traced.err().map(Notice));
    }
}
