//! Takes the threads out of Bevy's scheduler.

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};

/// Runs each schedule's systems one after another, in the main world and the render world. Add it last.
///
/// A frame is hundreds of systems that each take microseconds, and waking another thread for one costs more
/// than running it. Systems with real work, such as the horde's, still spread it over the cores themselves.
pub struct SerialPlugin;

impl Plugin for SerialPlugin {
    fn build(&self, _: &mut App) {}

    fn finish(&self, app: &mut App) {
        for sub_app in app.sub_apps_mut().iter_mut() {
            let Some(mut schedules) = sub_app.world_mut().get_resource_mut::<Schedules>() else { continue };
            for (label, schedule) in schedules.iter_mut() {
                // Bevy applies the commands of extraction later, on the render thread.
                let applies = label != &ExtractSchedule as &dyn bevy::ecs::schedule::ScheduleLabel;
                schedule.set_executor(SingleThreadedExecutor::new()).set_apply_final_deferred(applies);
            }
        }
    }
}
