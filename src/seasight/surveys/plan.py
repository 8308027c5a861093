"""What a survey has to do: its files as jobs, and its videos as deployments."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from seasight.detection.detector import FAINT, Detector
from seasight.detection.models import model_files
from seasight.errors import log
from seasight.files import PathLike
from seasight.media import Source
from seasight.media.clock import clock
from seasight.media.deployments import Deployment, recordings
from seasight.media.sampling import Sampling
from seasight.surveys.metadata import Facts, shared_facts
from seasight.surveys.observing import Job
from seasight.version import __version__


@dataclass(frozen=True, eq=False)
class Plan:
    """A survey's work.

    Attributes:
        deployments: Each with its chapters' jobs.
        facts: The metadata of each image and deployment, by its (first) file's name.
        model_digest: The SHA-256 of the model's files.
    """

    stills: list[Job]
    deployments: list[tuple[Deployment, list[Job]]]
    facts: dict[str, Facts]
    model_digest: str

    @classmethod
    def of(
        cls, sources: Sequence[Source], facts: dict[str, Facts], sampling: Sampling, model: PathLike, detector: Detector
    ) -> Self:
        """Key each file by all that its results depend on. The threshold is applied later, so it may change freely."""
        digest = hashlib.sha256(b"".join(file.read_bytes() for file in model_files(model))).hexdigest()
        settings = repr((__version__, digest, min(detector.conf, FAINT), detector.tile, bool(detector.pipeline.batch)))
        stills = [Job.of(source, settings) for source in sources if not source.is_video]
        deployments, facts = [], dict(facts)
        named = {name: known.deployment for name, known in facts.items() if known.deployment}
        for name, chapters in recordings(sources, named).items():
            known = facts[chapters[0].name] = shared_facts(chapters, facts)
            deployment = Deployment.of(name, chapters, known.sampling(sampling, name))
            length = sum(chapter.seconds for chapter in deployment.chapters)
            if known.end and known.end > length + 1:
                log.warning(
                    "%s lasts %s, so it is surveyed to there and not to %s.", name, clock(length), clock(known.end)
                )
            deployments.append((deployment, [Job.of(chapter, settings) for chapter in deployment.chapters]))
        return cls(stills, deployments, facts, digest)

    @property
    def videos(self) -> list[Job]:
        """Every chapter's job."""
        return [job for _, jobs in self.deployments for job in jobs]

    def events(self) -> dict[str, tuple[Facts, str]]:
        """The facts and the content's digest of each image and deployment."""
        firsts = [*self.stills, *(jobs[0] for _, jobs in self.deployments)]
        return {job.source.name: (self.facts.get(job.source.name, Facts()), job.identity) for job in firsts}
