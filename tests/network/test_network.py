"""Stage 2. The branches' weights are untrained stand-ins, saved under their publishers' names."""

import pytest
import safetensors.torch
import torch
import transformers

from seasight import SeasightError
from seasight.network.architectures import find_architecture
from seasight.network.branches import Dinov2, ResNet50
from seasight.network.model import Network


@pytest.mark.slow
def test_the_papers_tensor_shapes_and_sizes():
    network, seen = Network(tuple("abcdef"), "yolov8n", "resnet50", attention=True).eval(), {}
    for name, module in network.fusions.named_modules():
        if name.endswith(("narrow.0", "narrow", "compress", "cbam")):
            module.register_forward_hook(
                lambda _, given, made, name=name: seen.update({name: (given[0].shape[1:], made.shape[1:])})
            )
    with torch.no_grad():
        boxes, *summaries = network.described(torch.zeros(1, 3, 640, 640))
    assert seen == {
        "0.narrow.0": ((512, 80, 80), (128, 80, 80)),
        "0.narrow": ((512, 80, 80), (128, 40, 40)),
        "0.compress": ((256, 40, 40), (128, 40, 40)),
        "0.cbam": ((128, 40, 40), (128, 40, 40)),
        "1.narrow.0": ((1024, 40, 40), (256, 40, 40)),
        "1.narrow": ((1024, 40, 40), (256, 20, 20)),
        "1.compress": ((512, 20, 20), (256, 20, 20)),
        "1.cbam": ((256, 20, 20), (256, 20, 20)),
    }
    assert boxes.shape == (1, 10, 8400)
    assert [summary.shape[1:] for summary in summaries] == [(6, side, side) for side in (80, 40, 20, 80, 40)]
    assert sum(network.sizes().values()) == sum(p.numel() for p in network.parameters())
    assert sum(network.sizes().values()) == pytest.approx(12.9e6, rel=0.02)


@pytest.mark.parametrize("yolo", ["yolov8n", "yolo26n", "yolov10n"])
@pytest.mark.slow
def test_without_branch_or_attention_it_is_ultralytics_network(yolo):
    from seasight.network.ultralytics_parts import DetectionModel

    theirs, ours = DetectionModel(f"{yolo}.yaml", nc=2, verbose=False), Network(("a", "b"), yolo)
    assert ours.transfer(theirs.state_dict(), same_classes=True) == 1
    images = torch.rand(2, 3, 64, 96, generator=torch.Generator().manual_seed(0))
    expected = theirs(images)
    torch.testing.assert_close(ours(images)["scores"], expected.get("one2many", expected)["scores"])


@pytest.mark.parametrize("yolo", ["slim", "yolo11n", "yolo12n", "yolov5n", "yolov9t", "yolov8n-p2", "yolov8n-p6"])
@pytest.mark.slow
def test_every_parameter_learns(yolo):
    network = Network(("a",), yolo, attention=True)
    heads = network(torch.rand(2, 3, 128, 128))
    (heads["boxes"].sum() + heads["scores"].sum()).backward()
    assert [name for name, p in network.named_parameters() if p.requires_grad and p.grad is None] == []


@pytest.mark.parametrize("name", ["yolov8", "yolov8n-seg", "yolo26n-pose", "rtdetr-l", "../yolov8n", "yolov99n", ""])
def test_only_box_detectors_are_found(name):
    assert find_architecture(name) is None


def test_dinov2_equals_its_publishers_code(dinov2_weights):
    branch = Dinov2().eval()
    branch.load_pretrained(dinov2_weights)
    state = safetensors.torch.load_file(dinov2_weights)
    state["embeddings.patch_embeddings.projection.weight"] = branch.body.patch_embed.proj.weight
    config = transformers.Dinov2Config(hidden_size=384, num_attention_heads=6, patch_size=16, image_size=592)
    theirs = transformers.Dinov2Model.from_pretrained(None, config=config, state_dict=state).eval()
    images = torch.rand(1, 3, 64, 96, generator=torch.Generator().manual_seed(0))
    with torch.no_grad():
        hidden = theirs((images - branch.mean) / branch.std, output_hidden_states=True).hidden_states
        for ours, block in zip(branch(images), (6, 12), strict=True):
            expected = torch.nn.functional.layer_norm(hidden[block][:, 1:], (384,))
            torch.testing.assert_close(ours.flatten(2).mT, expected, atol=1e-3, rtol=1e-3)


def test_the_wrong_branch_file_is_named(dinov2_weights, tmp_path):
    with pytest.raises(SeasightError, match=r"not the model\.safetensors of timm/resnet50"):
        ResNet50().load_pretrained(dinov2_weights)
    (tmp_path / "model.safetensors").write_text("<html>")
    with pytest.raises(SeasightError, match="facebook/dinov2-small"):
        Dinov2().load_pretrained(tmp_path)
