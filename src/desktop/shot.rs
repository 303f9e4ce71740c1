//! `keshik shot`: a picture of the real game.

use std::{io::Cursor, path::PathBuf};

use bevy::{prelude::*, time::TimeUpdateStrategy};
use image::{ImageFormat, RgbImage, buffer::ConvertBuffer};
use keshik_content::Content;

use super::scenes::{Scene, stage, take, wait};
use crate::failure::{Failure, write};

const MOST_PIXELS: u64 = 200_000_000;

#[derive(clap::Args)]
pub(crate) struct ShotArgs {
    scene: Scene,
    /// The PNG file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// [default: 7]
    #[arg(long)]
    pub(super) seed: Option<u64>,
    /// The moment to show, in sixtieths of a second
    #[arg(long, value_parser = clap::value_parser!(u32).range(..=216_000))]
    tick: Option<u32>,
    #[arg(long, default_value = "1280x720", value_name = "WxH", value_parser = picture_size)]
    size: UVec2,
    /// Stack this many pictures, a twentieth of a second apart
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=200))]
    frames: u32,
}

fn picture_size(text: &str) -> Result<UVec2, &'static str> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (16..=8192).contains(side));
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or("give a width and height from 16 to 8192, such as 1280x720")
}

impl ShotArgs {
    pub(crate) fn run(self, content: &Content) -> Result<(), Failure> {
        crate::failure::check_writable(&self.output)?;
        let mut png = Cursor::new(Vec::new());
        if u64::from(self.size.element_product()) * u64::from(self.frames) > MOST_PIXELS {
            return Err(Failure::Unmet(format!("the frames may come to at most {MOST_PIXELS} pixels")));
        }
        let mut game = stage(content, self.scene, (self.seed.unwrap_or(7), self.tick), self.size, default())?;
        let mut picture = RgbImage::new(self.size.x, self.size.y * self.frames);
        image::imageops::replace(&mut picture, &take(&mut game)?, 0, 0);
        for frame in 1..self.frames {
            game.app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
            wait(&mut game, 3);
            game.app.insert_resource(TimeUpdateStrategy::FixedTimesteps(0));
            let next: RgbImage = game.picture()?.convert();
            image::imageops::replace(&mut picture, &next, 0, (frame * self.size.y).into());
        }
        picture.write_to(&mut png, ImageFormat::Png).map_err(std::io::Error::other)?;
        write(&self.output, png.get_ref())
    }
}
