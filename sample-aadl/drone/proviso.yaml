root: Drone::Quadcopter.survey
use: [frequency-scaling, geo-fence]
