import copy

import pytest
import torch
from timm.layers.norm_act import BatchNormAct2d
from torch import nn

from seasight.network.ultralytics_parts import Conv
from seasight.training.norms import fuse_norms

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("dtype", "tolerance"), [(torch.float32, 2e-4), (torch.bfloat16, 0.05)])
@pytest.mark.parametrize("shape", [(2, 24, 7, 9), (3, 600, 2, 1), (4, 16, 40, 40)])
@pytest.mark.parametrize("kind", ["silu", "relu", "none", "timm"])
def test_the_fused_step_equals_pytorchs(dtype, tolerance, shape, kind):
    torch.manual_seed(0)
    layer = Conv(1, shape[1], act={"silu": nn.SiLU(), "relu": nn.ReLU()}.get(kind, False))
    layer.conv = nn.Identity()
    plain = nn.Sequential(BatchNormAct2d(shape[1]) if kind == "timm" else layer)
    for parameter in plain.parameters():
        nn.init.uniform_(parameter, -1.5, 1.5)
    fuse_norms(fused := copy.deepcopy(plain))
    assert any(type(module).__name__ == "_FusedNorm" for module in fused.modules())
    maps, slope = (3 * torch.randn(shape) + 2).to(dtype), torch.randn(shape).to(dtype)
    results = []
    for network, given in ((plain, maps.float().clone()), (fused, maps.clone())):
        output = network(given.requires_grad_())
        output.backward(slope.to(output.dtype))
        running = [value for name, value in network.state_dict().items() if "running" in name]
        results.append([output, given.grad, *(parameter.grad for parameter in network.parameters()), *running])
    for expected, found in zip(*results, strict=True):
        torch.testing.assert_close(found.float(), expected, atol=tolerance, rtol=tolerance)
    assert list(fused.state_dict()) == list(plain.state_dict())
