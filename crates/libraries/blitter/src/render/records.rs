//! A texture used as an array of records.

use std::sync::atomic::{AtomicU64, Ordering};

use bevy::{
    prelude::*,
    render::{
        render_resource::*,
        renderer::{RenderDevice, RenderQueue},
    },
};

/// Texels in a row. `blitter.wgsl` has the same number.
const ROW: u32 = 2048;

/// Tells one state of some data from every other, even that of another layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Revision(u64);

impl Revision {
    pub(crate) fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }

    pub(crate) fn advance(&mut self) {
        *self = Self::fresh();
    }
}

pub(super) struct Records {
    format: TextureFormat,
    texture: Option<(Texture, TextureView)>,
    revision: Option<Revision>,
}

impl Records {
    pub(super) fn new(format: TextureFormat) -> Self {
        Self { format, texture: None, revision: None }
    }

    pub(super) fn view(&self) -> Option<&TextureView> {
        self.texture.as_ref().map(|(_, view)| view)
    }

    /// The most texels that this device can hold.
    pub(super) fn capacity(device: &RenderDevice) -> usize {
        (ROW * device.limits().max_texture_dimension_2d) as usize
    }

    /// Sends `bytes`, unless they are of the `revision` that was sent last.
    pub(super) fn write(
        &mut self,
        bytes: &[u8],
        revision: Option<Revision>,
        device: &RenderDevice,
        queue: &RenderQueue,
    ) {
        if revision.is_some() && revision == self.revision {
            return;
        }
        self.revision = revision;
        let texel = self.format.block_copy_size(None).unwrap_or(1) as usize;
        let bytes = &bytes[..bytes.len().min(Self::capacity(device) * texel)];
        let row_bytes = ROW as usize * texel;
        let rows = bytes.len().div_ceil(row_bytes) as u32;
        self.texture.take_if(|(texture, _)| texture.height() < rows);
        let (texture, _) = self.texture.get_or_insert_with(|| {
            let height = (rows + rows / 4 + 1).min(device.limits().max_texture_dimension_2d);
            let texture = device.create_texture(&TextureDescriptor {
                label: Some("blitter_records"),
                size: Extent3d { width: ROW, height, depth_or_array_layers: 1 },
                mip_level_count: 1,
                sample_count: 1,
                dimension: TextureDimension::D2,
                format: self.format,
                usage: TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST,
                view_formats: &[],
            });
            let view = texture.create_view(&default());
            (texture, view)
        });

        let (whole_rows, rest) = bytes.split_at(bytes.len() / row_bytes * row_bytes);
        let full = (whole_rows.len() / row_bytes) as u32;
        for (part, y, width, height) in
            [(whole_rows, 0, ROW, full), (rest, full, (rest.len() / texel) as u32, 1)]
        {
            if !part.is_empty() {
                queue.write_texture(
                    TexelCopyTextureInfo { origin: Origin3d { x: 0, y, z: 0 }, ..texture.as_image_copy() },
                    part,
                    TexelCopyBufferLayout {
                        offset: 0,
                        bytes_per_row: Some(row_bytes as u32),
                        rows_per_image: None,
                    },
                    Extent3d { width, height, depth_or_array_layers: 1 },
                );
            }
        }
    }
}
